import sys
sys.setrecursionlimit(10000)
input = sys.stdin.readline

rotate = {0: 5, 1: 3, 2: 4, 3: 1, 4: 2, 5: 0}


def stack(k, bottom):
    if k == n:
        return 0
    top = dices[k][rotate[dices[k].index(bottom)]]
    side = max(x for x in dices[k] if x != bottom and x != top)
    return side + stack(k + 1, top)


n = int(input())
dices = [list(map(int, input().split())) for _ in range(n)]

answer = 0
for num in range(1, 7):
    answer = max(answer, stack(0, num))
print(answer)
