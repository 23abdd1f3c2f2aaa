#include <iostream>
#include <algorithm>
using namespace std;

int n;
int dice[10001][6];
int opp[6] = { 5, 3, 4, 1, 2, 0 };

int main() {
	cin >> n;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < 6; j++)
			cin >> dice[i][j];

	int ans = 0;
	// 첫 주사위의 바닥 숫자
	for (int s = 1; s < 6; s++) {
		int bottom = s, sum = 0;
		for (int i = 0; i < n; i++) {
			int idx = 0;
			while (dice[i][idx] != bottom) idx++;
			int top = dice[i][opp[idx]];
			int mx = 0;
			for (int k = 1; k <= 6; k++) {
				if (k != top && k != bottom) mx = k;
			}
			sum += mx;
			bottom = top;
		}
		ans = max(ans, sum);
	}
	cout << ans << endl;
	return 0;
}
