#include <iostream>
#include <queue>
#include <vector>
using namespace std;
using pii = pair<int, int>;

priority_queue<pii, vector<pii>, greater<pii>> pq;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);

    int N;
    cin >> N;
    while (N--) {
        int x, y;
        cin >> x >> y;
        pq.push({x, y});
    }

    int st = pq.top().first;
    int en = pq.top().second;
    int sum = 0;
    while (!pq.empty()) {
        pii cur = pq.top();
        pq.pop();
        if (cur.first > en) {
            sum = en - st;
            st = cur.first;
        }
        if (cur.second > en) en = cur.second;
    }
    cout << sum + (en - st) << "\n";
    return 0;
}
