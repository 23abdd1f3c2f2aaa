#include <stdio.h>

int s[1000001], e[1000001], tmp[1000001];

void merge_sort(int *a, int lo, int hi) {
	if (lo >= hi) return;
	int mid = (lo + hi) / 2;
	merge_sort(a, lo, mid);
	merge_sort(a, mid + 1, hi);

	int i = lo, j = mid + 1, k = lo;
	while (i <= mid && j <= hi) {
		if (a[i] <= a[j]) tmp[k++] = a[i++];
		else tmp[k++] = a[j++];
	}
	while (i <= mid) tmp[k++] = a[i++];
	while (j < hi) tmp[k++] = a[j++];
	for (i = lo; i <= hi; i++) a[i] = tmp[i];
}

int main() {
	int N, i;
	int sum = 0;

	scanf("%d", &N);
	for (i = 0; i < N; i++) {
		scanf("%d %d", &s[i], &e[i]);
	}
	merge_sort(s, 0, N - 1);
	merge_sort(e, 0, N - 1);

	for (i = 0; i < N; i++) {
		if (i > 0 && s[i] < e[i - 1])
			sum += e[i] - e[i - 1];
		else
			sum += e[i] - s[i];
	}
	printf("%d", sum);
	return 0;
}
