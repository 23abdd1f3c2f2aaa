#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
	ios_base::sync_with_stdio(false);
	cin.tie(nullptr);

	int n;
	cin >> n;
	vector<pair<int, int>> v;
	for (int i = 0; i < n; i++) {
		int a, b;
		cin >> a >> b;
		v.push_back({ a, b });
	}
	sort(v.begin(), v.end());

	int st = v[0].first;
	int en = v[0].second;
	int res = 0;
	for (int i = 1; i < n; i++) {
		if (v[i].first <= en) {
			en = v[i].second;
		}
		else {
			res += en - st;
			st = v[i].first;
			en = v[i].second;
		}
	}
	res += en - st;
	cout << res;
	return 0;
}
