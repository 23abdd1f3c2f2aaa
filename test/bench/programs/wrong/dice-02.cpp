#include <cstdio>
#define MAX 1001

struct Dice {
    int other[7];
};

Dice d[MAX];
int N;

int side(int a, int b)
{
    for (int v = 6; v > 0; v--)
        if (v != a && v != b) return v;
    return 0;
}

int main()
{
    scanf("%d", &N);
    for (int i = 0; i < N; i++) {
        int a, b, c, x, e, f;
        scanf("%d %d %d %d %d %d", &a, &b, &c, &x, &e, &f);
        d[i].other[a] = f; d[i].other[f] = a;
        d[i].other[b] = x; d[i].other[x] = b;
        d[i].other[c] = e; d[i].other[e] = c;
    }
    int best = 0;
    for (int s = 1; s <= 6; s++) {
        int cur = s, total = 0;
        for (int i = 0; i < N; i++) {
            total += side(cur, d[i].other[cur]);
            cur = d[i].other[cur];
        }
        if (total > best) best = total;
    }
    printf("%d\n", best);
}
