#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
	ios::sync_with_stdio(false);
	cin.tie(0);

	int n;
	cin >> n;
	vector<pair<int, int>> v(n);
	for (int i = 0; i < n; i++) cin >> v[i].first >> v[i].second;
	sort(v.begin(), v.end());

	int s = v[0].first, e = v[0].second;
	int ans = 0;
	for (int i = 1; i < n; i++) {
		if (v[i].first <= e) {
			e = v[i].second;
		}
		else {
			ans += e - s;
			s = v[i].first;
			e = v[i].second;
		}
	}
	ans += e - s;
	cout << ans;
	return 0;
}
