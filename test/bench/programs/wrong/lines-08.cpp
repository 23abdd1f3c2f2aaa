#include <iostream>
#include <algorithm>
#include <vector>
using namespace std;

int N;
vector<pair<int, int> > ev;

int main(void) {
	ios::sync_with_stdio(false); cin.tie(NULL);
	cin >> N;
	for (int i = 0; i < N; i++) {
		int a, b;
		cin >> a >> b;
		ev.push_back(make_pair(a, 1));
		ev.push_back(make_pair(b, -1));
	}
	sort(ev.begin(), ev.end());

	int cnt = 0, from = 0;
	long long ret = 0;
	for (int i = 0; i < 2 * N; i++) {
		if (from == 0) from = ev[i].first;
		cnt += ev[i].second;
		if (cnt == 0) {
			ret += ev[i].first - from;
			from = 0;
		}
	}
	cout << ret << "\n";
	return 0;
}
