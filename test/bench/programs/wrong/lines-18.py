import sys

N = int(sys.stdin.readline())
drawn = set()

for _ in range(N):
    a, b = map(int, sys.stdin.readline().split())
    # 한 칸씩 칠하기
    for i in range(a, b):
        drawn.add(i)

print(len(drawn))
