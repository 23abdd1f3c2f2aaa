#include <bits/stdc++.h>
using namespace std;

int dp[10001][7];

int main() {
    cin.tie(0)->sync_with_stdio(0);
    int n;
    cin >> n;
    const int rev[] = {5, 3, 4, 1, 2, 0};

    for (int i = 1; i <= n; i++) {
        vector<int> v(6);
        for (auto &x : v) cin >> x;

        for (int j = 0; j < 6; j++) {
            int lo = v[j], hi = v[rev[j]];
            int side = 6;
            while (side == lo || side == hi) side--;
            dp[i][hi] = dp[i - 1][lo] + side;
        }
    }

    cout << *max_element(dp[n] + 1, dp[n] + 6) << "\n";
    return 0;
}
