#include <bits/stdc++.h>
using namespace std;

bool comp(pair<int, int> a, pair<int, int> b) {
	if (a.first == b.first) return a.second < b.second;
	return a.second < b.second;
}

int main() {
	cin.tie(0)->sync_with_stdio(0);
	int n;
	cin >> n;
	vector<pair<int, int>> arr(n);
	for (auto& p : arr) cin >> p.first >> p.second;
	sort(arr.begin(), arr.end(), comp);

	long long answer = 0;
	int l = -1, r = -1;
	for (auto& p : arr) {
		if (r < p.first) {
			answer += r - l;
			l = p.first;
			r = p.second;
		} else {
			r = max(r, p.second);
		}
	}
	answer += r - l;
	cout << answer;
}
