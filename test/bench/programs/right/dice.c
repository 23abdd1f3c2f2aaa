#include <stdio.h>

static const int OPPOSITE[] = {5, 3, 4, 1, 2, 0};
static int dice[10000][6];

int main(void) {
  int count, best = 0;
  scanf("%d", &count);
  for (int at = 0; at < count * 6; at++) scanf("%d", &dice[at / 6][at % 6]);
  for (int first = 1; first <= 6; first++) {
    int bottom = first, total = 0;
    for (int die = 0; die < count; die++) {
      int face = 0, side = 6;
      while (dice[die][face] != bottom) face++;
      int top = dice[die][OPPOSITE[face]];
      while (side == top || side == bottom) side--;
      total += side;
      bottom = top;
    }
    if (total > best) best = total;
  }
  printf("%d\n", best);
}
