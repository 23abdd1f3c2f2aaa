#include <iostream>
#include <algorithm>
using namespace std;

const int SZ = 1005;
int a[SZ][7];
int dp[SZ][7]; // dp[i][j] : i번째 주사위 윗면이 j일때 최대
int r[7] = { 0, 6, 4, 5, 2, 3, 1 };

int main(void) {
	int n;
	cin >> n;
	for (int i = 1; i <= n; i++) {
		for (int j = 1; j <= 6; j++) {
			cin >> a[i][j];
		}
	}
	for (int i = 1; i <= n; i++) {
		for (int j = 1; j <= 6; j++) {
			int lo = a[i][j];
			int hi = a[i][r[j]];
			int s = 6;
			while (s == lo || s == hi) s--;
			dp[i][hi] = dp[i - 1][lo] + s;
		}
	}
	cout << *max_element(dp[n] + 1, dp[n] + 6);
	return 0;
}
