#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int pair[10005][7];

int side(int down, int up) {
	if (down == 6 && up == 5)
		return 4;
	else if (down == 6 || up == 6)
		return 5;
	return 6;
}

int main() {
	int N, i, k;
	int a, b, c, d, e, f;
	int result = 0;

	scanf("%d", &N);
	for (i = 1; i <= N; i++) {
		scanf("%d %d %d %d %d %d", &a, &b, &c, &d, &e, &f);
		pair[i][a] = f;
		pair[i][f] = a;
		pair[i][b] = d;
		pair[i][d] = b;
		pair[i][c] = e;
		pair[i][e] = c;
	}

	for (k = 1; k <= 6; k++) {
		int cur = k;
		int total = 0;
		for (i = 1; i <= N; i++) {
			total += side(cur, pair[i][cur]);
			cur = pair[i][cur];
		}
		if (result < total) result = total;
	}

	printf("%d", result);
	return 0;
}
