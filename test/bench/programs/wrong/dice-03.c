#include <stdio.h>
#include <stdlib.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef struct {
    int face[6];
} Dice;

Dice *arr;
int n, total;

int across(int idx) {
    if (idx == 0) return 5;
    if (idx == 5) return 0;
    if (idx <= 2) return idx + 2;
    return idx - 2;
}

int build(int num) {
    for (int i = 0; i < n; i++) {
        int p = 0;
        while (arr[i].face[p] != num) p++;
        int q = across(p);
        int m = 0;
        for (int j = 0; j < 6; j++) {
            if (j == p || j == q) continue;
            m = MAX(m, arr[i].face[j]);
        }
        total += m;
        num = arr[i].face[q];
    }
    return total;
}

int main() {
    scanf("%d", &n);
    arr = (Dice *)malloc(sizeof(Dice) * n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < 6; j++) {
            scanf("%d", &arr[i].face[j]);
        }
    }

    int best = 0;
    for (int num = 1; num <= 6; num++) {
        total = 0;
        best = MAX(best, build(num));
    }
    printf("%d\n", best);
    free(arr);
    return 0;
}
