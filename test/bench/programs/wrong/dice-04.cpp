#include <iostream>
using namespace std;

int N, answer;
int arr[10005][6];

int pairOf(int x)
{
	switch (x)
	{
	case 0: return 5;
	case 1: return 3;
	case 2: return 4;
	case 3: return 1;
	case 4: return 2;
	default: return 0;
	}
}

void dfs(int cnt, int num, int sum)
{
	if (cnt == N)
	{
		if (answer < sum) answer = sum;
		return;
	}
	for (int i = 0; i < 6; i++)
	{
		if (arr[cnt][i] != num) continue;
		int p = pairOf(i);
		int big = 0;
		for (int j = 0; j < 5; j++)
		{
			if (j == i || j == p) continue;
			if (arr[cnt][j] > big) big = arr[cnt][j];
		}
		dfs(cnt + 1, arr[cnt][p], sum + big);
	}
}

int main()
{
	cin >> N;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < 6; j++)
			cin >> arr[i][j];
	for (int i = 1; i <= 6; i++) dfs(0, i, 0);
	cout << answer << "\n";
	return 0;
}
