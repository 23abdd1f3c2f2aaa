import sys
import heapq

N = int(sys.stdin.readline())
heap = []
for i in range(N):
    x, y = map(int, sys.stdin.readline().split())
    heap.append((x, y))

left, right = heapq.heappop(heap)
result = 0

while heap:
    x, y = heapq.heappop(heap)
    if x > right:
        result += right - left
        left, right = x, y
    elif y > right:
        right = y

result += right - left
print(result)
