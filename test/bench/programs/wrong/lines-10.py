import sys
input = sys.stdin.readline

n = int(input())
lines = [tuple(map(int, input().split())) for _ in range(n)]
lines.sort()

now = -1e9
ans = 0
for x, y in lines:
    if y > now:
        ans += y - max(now, x)
        now = y

print(ans)
