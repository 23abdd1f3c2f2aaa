import sys


def solution():
    data = sys.stdin.read().split()
    n = int(data[0])
    score = [0] * 7

    for i in range(n):
        a, b, c, d, e, f = map(int, data[1 + i * 6:7 + i * 6])
        nxt = score
        for p, q, side in ((a, f, max(b, c, d, e)),
                           (b, d, max(a, c, e, f)),
                           (c, e, max(a, b, d, f))):
            nxt[p] = score[q] + side
            nxt[q] = score[p] + side
        score = nxt

    return max(score)


if __name__ == "__main__":
    print(solution())
