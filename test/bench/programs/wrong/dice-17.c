#include <stdio.h>
#include <stdlib.h>

int rev(int i) {
    if (i == 0) return 5;
    if (i == 5) return 0;
    if (i <= 2) return i + 2;
    return i - 2;
}

int main() {
    int n, ans = 0;
    scanf("%d", &n);
    int **d = (int **)malloc(sizeof(int *) * 6);
    for (int i = 0; i < n; i++) {
        d[i] = (int *)malloc(sizeof(int) * 6);
        for (int j = 0; j < 6; j++) scanf("%d", &d[i][j]);
    }

    for (int s = 1; s <= 6; s++) {
        int now = s, sum = 0;
        for (int i = 0; i < n; i++) {
            int p = 0, m = 0;
            while (d[i][p] != now) p++;
            for (int j = 0; j < 6; j++) {
                if (j == p || j == rev(p)) continue;
                if (m < d[i][j]) m = d[i][j];
            }
            sum += m;
            now = d[i][rev(p)];
        }
        if (ans < sum) ans = sum;
    }
    printf("%d\n", ans);
    return 0;
}
