#include <stdio.h>

struct seg {
    int from, to;
} arr[1000005];

void quick(int start, int end) {
    int l = start, r = end;
    int pivot = arr[start].from;

    while (l <= r) {
        while (arr[l].from < pivot) l++;
        while (arr[r].from > pivot) r--;
        if (l <= r) {
            struct seg t = arr[l];
            arr[l] = arr[r];
            arr[r] = t;
            l++;
            r--;
        }
    }
    if (start < r) quick(start, r);
    if (l < end) quick(l, end);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d%d", &arr[i].from, &arr[i].to);
    }
    quick(0, n - 1);

    int pos = arr[0].from;
    int ans = 0;
    for (int i = 0; i < n; i++) {
        if (pos < arr[i].from) pos = arr[i].from;
        if (pos < arr[i].to) {
            ans += arr[i].to - pos;
            pos = arr[i].to;
        }
    }
    printf("%d\n", ans);
    return 0;
}
