import sys
input = sys.stdin.readline

n = int(input())
dice = [list(map(int, input().split())) for _ in range(n)]
rotate = {0: 5, 1: 3, 2: 4, 3: 1, 4: 2, 5: 0}


def go(i, bottom):
    if i == n:
        return 0
    top = dice[i][rotate[dice[i].index(bottom)]]
    side = [x for x in dice[i] if x != top and x != bottom]
    return max(side) + go(i + 1, top)


ans = 0
for b in range(1, 7):
    ans = max(ans, go(0, b))
print(ans)
