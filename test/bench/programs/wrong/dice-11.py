N = int(input())
dice = []
for _ in range(N):
    dice.append(list(map(int, input().split())))

opp = [5, 3, 4, 1, 2, 0]
result = 0

for i in range(6):
    nums = [1, 2, 3, 4, 5, 6]
    top = dice[0][opp[i]]
    nums.remove(dice[0][i])
    nums.remove(top)
    total = max(nums)

    for j in range(1, N):
        nums = [1, 2, 3, 4, 5, 6]
        nums.remove(top)
        top = dice[j][opp[dice[j].index(top)]]
        nums.remove(top)
        total += max(nums)
        result = max(result, total)

print(result)
