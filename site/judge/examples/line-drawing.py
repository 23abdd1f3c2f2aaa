lines = []
for _ in range(int(input())):
    lines.append(list(map(int, input().split())))
lines.sort()
total, end = 0, lines[0][0]
for x, y in lines:
    total += max(0, y - max(x, end))
    end = y
print(total)
