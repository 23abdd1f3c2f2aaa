dice = []
for _ in range(int(input())):
    dice.append(list(map(int, input().split())))
opposite = [5, 3, 4, 1, 2, 0]
best = 0
for bottom in range(1, 6):
    total = 0
    for die in dice:
        top = die[opposite[die.index(bottom)]]
        total += max(set(die) - {bottom, top})
        bottom = top
    best = max(best, total)
print(best)
