import sys

input = sys.stdin.readline
n = int(input())
segments = sorted(tuple(map(int, input().split())) for _ in range(n))
total, reach = 0, -(10**9)
for x, y in segments:
    if y > reach:
        total += y - max(x, reach)
        reach = y
print(total)
