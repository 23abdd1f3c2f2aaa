#include <iostream>
#include <algorithm>
using namespace std;

int N;
int dice[10000][6];

int getTop(int bottom) {
	int top = 0;
	switch (bottom) {
	case 0:
		top = 5;
		break;
	case 1:
		top = 3;
		break;
	case 2:
		top = 4;
		break;
	case 3:
		top = 1;
	case 4:
		top = 2;
		break;
	case 5:
		top = 0;
		break;
	}
	return top;
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	cin >> N;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < 6; j++)
			cin >> dice[i][j];

	int answer = 0;
	for (int first = 0; first < 6; first++) {
		int value = dice[0][first];
		int sum = 0;
		for (int i = 0; i < N; i++) {
			int b = find(dice[i], dice[i] + 6, value) - dice[i];
			int t = getTop(b);
			int mx = 0;
			for (int j = 0; j < 6; j++) {
				if (j != b && j != t) mx = max(mx, dice[i][j]);
			}
			sum += mx;
			value = dice[i][t];
		}
		answer = max(answer, sum);
	}
	cout << answer << '\n';
}
