#include <cstdio>
#include <vector>
using namespace std;

struct Dice {
    int num[6];

    int other(int x) {
        int table[6] = {5, 3, 4, 1, 2, 0};
        for (int i = 0; i < 6; i++) {
            if (num[i] == x) return num[table[i]];
        }
        return -1;
    }
};

int ans;

void dfs(vector<Dice> v, int depth, int bottom, int sum) {
    if (depth == (int)v.size()) {
        if (sum > ans) ans = sum;
        return;
    }
    int top = v[depth].other(bottom);
    int best = 0;
    for (int x : v[depth].num) {
        if (x != top && x != bottom && x > best) best = x;
    }
    dfs(v, depth + 1, top, sum + best);
}

int main() {
    int n;
    scanf("%d", &n);
    vector<Dice> v(n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < 6; j++) {
            scanf("%d", &v[i].num[j]);
        }
    }
    for (int i = 1; i <= 6; i++) {
        dfs(v, 0, i, 0);
    }
    printf("%d\n", ans);
    return 0;
}
