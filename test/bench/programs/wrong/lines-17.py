import sys
input = sys.stdin.readline

n = int(input())
lines = [tuple(map(int, input().split())) for _ in range(n)]
sorted(lines)

start, end = lines[0]
ans = 0
for x, y in lines[1:]:
    if x <= end:
        end = max(end, y)
    else:
        ans += end - start
        start, end = x, y

print(ans + end - start)
