#include <stdio.h>
#include <stdlib.h>

int segments[1000000][2];

int by_start(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
  int n, total = 0, reach = -1000000000;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d %d", &segments[i][0], &segments[i][1]);
  qsort(segments, n, sizeof segments[0], by_start);
  for (int i = 0; i < n; i++) {
    if (segments[i][0] > reach) reach = segments[i][0];
    if (segments[i][1] > reach) {
      total += segments[i][1] - reach;
      reach = segments[i][1];
    }
  }
  printf("%d\n", total);
}
