#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int x;
    int y;
} Line;

Line line[1000000];

int compare(const void *a, const void *b)
{
    Line *p = (Line *)a;
    Line *q = (Line *)b;
    return p->y - q->y;
}

int main(void)
{
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d %d", &line[i].x, &line[i].y);

    qsort(line, n, sizeof(Line), compare);

    int left = line[0].x, right = line[0].y;
    long long len = 0;
    for (int i = 1; i < n; i++) {
        if (line[i].x > right) {
            len += right - left;
            left = line[i].x;
            right = line[i].y;
        } else if (line[i].y > right) {
            right = line[i].y;
        }
    }
    len += right - left;
    printf("%lld\n", len);
    return 0;
}
