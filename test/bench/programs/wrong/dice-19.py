N = int(input())
arr = []
for _ in range(N):
    arr.append(list(map(int, input().split())))

pair = [5, 3, 4, 1, 2, 0]
result = []
for start in range(1, 6):
    bottom = start
    total = 0
    for d in arr:
        top = d[pair[d.index(bottom)]]
        # 위 아래 빼고 제일 큰 수
        if top == 6 or bottom == 6:
            if top == 5:
                total += 4
            else:
                total += 5
        else:
            total += 6
        bottom = top
    result.append(total)

print(max(result))
