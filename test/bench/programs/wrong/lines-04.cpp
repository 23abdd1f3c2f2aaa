#include <cstdio>
#include <algorithm>
using namespace std;

int n;
int a[100001], b[100001];

int main() {
	scanf("%d", &n);
	for (int i = 0; i < n; i++) {
		scanf("%d %d", &a[i], &b[i]);
	}
	// 시작점, 끝점 따로 정렬
	sort(a, a + n);
	sort(b, b + n);

	int len = b[n - 1] - a[0];
	for (int i = 1; i < n; i++) {
		if (a[i] > b[i - 1]) len -= a[i] - b[i - 1];
	}
	printf("%d\n", len);
	return 0;
}
