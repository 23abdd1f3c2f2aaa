// C and C++ that is right on the original judge, and meets something that the page's toolchain does differently.

/** Line drawing in C. Each part can be replaced. */
export function linesInC({
  head = "#include <stdio.h>\n#include <stdlib.h>",
  type = "int",
  format = "%d",
  size = "1000000",
  comparison = "int compare(const void *a, const void *b) { return ((Line *)a)->x - ((Line *)b)->x; }",
  main = "int main(void)",
  first = "",
  last = `printf("${format}\\n", total);`,
} = {}) {
  return `${head}
typedef struct { ${type} x, y; } Line;
Line lines[${size}];
${comparison}
${main} {
  int n;
  scanf("%d", &n);
  ${first}
  for (int i = 0; i < n; i++) scanf("${format} ${format}", &lines[i].x, &lines[i].y);
  qsort(lines, n, sizeof(Line), compare);
  ${type} total = 0, end = -1000000000;
  for (int i = 0; i < n; i++) {
    if (lines[i].x > end) end = lines[i].x;
    if (lines[i].y > end) { total += lines[i].y - end; end = lines[i].y; }
  }
  ${last}
  return 0;
}
`;
}

/** Line drawing in C++, read with cin. All have the same headers, which are then precompiled once. */
export function linesInCpp({ head = "", first = "", size = "n", last = "cout << total << endl;" } = {}) {
  return `#include <bits/stdc++.h>
using namespace std;
${head}
int main() {
  int n;
  cin >> n;
  ${first}
  vector<pair<int, long long>> lines(${size});
  for (int i = 0; i < n; i++) cin >> lines[i].first >> lines[i].second;
  sort(lines.begin(), lines.end());
  long long total = 0, end = -1000000000;
  for (auto line : lines) {
    end = max<long long>(end, line.first);
    if (line.second > end) total += line.second - end;
    end = max(end, line.second);
  }
  ${last}
}
`;
}

/** Dice stacking with one call for each die. `frame` goes into each call. */
export const recursiveDice = (frame = "") => `#include <stdio.h>
int n, dice[10000][6], opposite[6] = {5, 3, 4, 1, 2, 0};
int best;
void stack(int die, int bottom, int sum, int *result) {
  if (die == n) { *result = sum; return; }
  ${frame}
  int at = 0, side = 0, rest;
  while (dice[die][at] != bottom) at++;
  int top = dice[die][opposite[at]];
  for (int face = 1; face <= 6; face++) if (face != bottom && face != top) side = face;
  stack(die + 1, top, sum + side, &rest);
  *result = rest;
}
int main(void) {
  scanf("%d", &n);
  for (int i = 0; i < 6 * n; i++) scanf("%d", &dice[i / 6][i % 6]);
  for (int bottom = 1, sum; bottom <= 6; bottom++) {
    stack(0, bottom, 0, &sum);
    if (sum > best) best = sum;
  }
  printf("%d\\n", best);
  return 0;
}
`;
