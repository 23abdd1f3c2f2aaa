#include <bits/stdc++.h>
using namespace std;

int n, d[10001][6];
int op[6] = {5, 3, 4, 1, 2, 0};

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < 6; j++) cin >> d[i][j];

    // 6이 옆면에 오도록 쌓고, 안되는 경우만 빼준다
    int cur = 0;
    for (int j = 0; j < 6; j++) {
        if (d[0][j] != 6 && d[0][op[j]] != 6) cur = max(cur, d[0][j]);
    }

    int ans = 6 * n;
    for (int i = 0; i < n; i++) {
        int nxt = 0;
        for (int j = 0; j < 6; j++)
            if (d[i][j] == cur) nxt = d[i][op[j]];
        if (cur + nxt == 11) ans -= 2;
        else if (cur == 6 || nxt == 6) ans -= 1;
        cur = nxt;
    }
    cout << ans << '\n';
    return 0;
}
