#include <stdio.h>

int dice[1001][6];
int opp[6] = {5, 3, 4, 1, 2, 0};

int main(void)
{
    int n, ans = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < 6; j++)
            scanf("%d", &dice[i][j]);

    for (int s = 1; s <= 6; s++) {
        int bottom = s, sum = 0;
        for (int i = 0; i < n; i++) {
            int top = 0, big = 0;
            for (int j = 0; j < 6; j++) {
                if (dice[i][j] == bottom)
                    top = dice[i][opp[j]];
            }
            for (int v = 1; v <= 6; v++) {
                if (v != top && v != bottom)
                    big = v;
            }
            sum += big;
            bottom = top;
        }
        if (sum > ans)
            ans = sum;
    }
    printf("%d\n", ans);
    return 0;
}
