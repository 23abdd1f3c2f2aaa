from sys import stdin


def merge(table):
    merged = []
    for start in sorted(table):
        end = table[start]
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    return merged


def main():
    N = int(stdin.readline())
    table = {}
    for _ in range(N):
        a, b = map(int, stdin.readline().split())
        table[a] = b

    print(sum(e - s for s, e in merge(table)))


main()
