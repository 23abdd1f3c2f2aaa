from sys import stdin


def solution():
    n = int(stdin.readline())
    data = []
    for i in range(n):
        data.append(stdin.readline().split())
    data.sort(key=lambda t: t[0])

    result = 0
    prev = int(data[0][0])
    for d in data:
        x, y = int(d[0]), int(d[1])
        if x > prev:
            result += y - x
        elif y > prev:
            result += y - prev
        prev = y
    return result


print(solution())
