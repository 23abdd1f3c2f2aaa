#include <stdio.h>

int dice[10000][6];

int main(void)
{
	int n, i, j, k;
	int match[6] = { 5, 3, 4, 1, 2, 0 };
	int up, down, big, max = 0;
	short sum;

	scanf("%d", &n);
	for (i = 0; i < n; i++)
		for (j = 0; j < 6; j++)
			scanf("%d", &dice[i][j]);

	for (k = 0; k < 6; k++) {
		sum = 0;
		up = dice[0][k];
		for (i = 0; i < n; i++) {
			down = up;
			for (j = 0; j < 6; j++)
				if (dice[i][j] == down) up = dice[i][match[j]];
			big = 0;
			for (j = 0; j < 6; j++)
				if (dice[i][j] != up && dice[i][j] != down && dice[i][j] > big)
					big = dice[i][j];
			sum += big;
		}
		if (sum > max) max = sum;
	}
	printf("%d", max);
	return 0;
}
