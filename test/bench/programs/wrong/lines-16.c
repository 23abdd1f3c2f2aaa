#include <stdio.h>
#include <stdlib.h>

typedef struct {
	int x;
	int y;
} line;

line arr[1000000];

int compare(const void* a, const void* b) {
	line* p = (line*)a;
	line* q = (line*)b;
	if (p->x > q->x) return 1;
	if (p->x < q->x) return -1;
	return 0;
}

int main() {
	int n, i;
	int sum = 0;
	int end = -100000000;

	scanf("%d", &n);
	for (i = 0; i < n; i++)
		scanf("%d %d", &arr[i].x, &arr[i].y);
	qsort(arr, n, sizeof(line), compare);

	for (i = 0; i < n; i++) {
		if (arr[i].x >= end) {
			sum += arr[i].y - arr[i].x;
			end = arr[i].y;
		}
		else if (arr[i].y > end) {
			sum += arr[i].y - end;
			end = arr[i].y;
		}
	}
	printf("%d", sum);
	return 0;
}
