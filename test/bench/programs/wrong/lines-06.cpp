#include <bits/stdc++.h>
#define fastio ios::sync_with_stdio(0), cin.tie(0)
using namespace std;

int n;
map<int, int> events;

void input() {
    cin >> n;
    while (n--) {
        int x, y;
        cin >> x >> y;
        events[x] = 1;
        events[y] -= 1;
    }
}

void solve() {
    long long ans = 0;
    int cnt = 0, before = 0;
    for (auto &p : events) {
        if (cnt > 0) ans += p.first - before;
        cnt += p.second;
        before = p.first;
    }
    cout << ans << '\n';
}

int main() {
    fastio;
    input();
    solve();
    return 0;
}
