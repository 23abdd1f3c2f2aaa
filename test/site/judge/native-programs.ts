// C and C++ for the page's tests and for the benchmark.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT, run } from "../../support/project.ts";

/** The C and C++ programs in a folder of test/. */
export function nativeFilesIn(folder) {
  const names = readdirSync(join(ROOT, "test", folder)).filter((name) => /\.c(pp)?$/.test(name));
  return names.sort().map((name) => join(ROOT, "test", folder, name));
}

export const problemOf = (path) => (basename(path).startsWith("dice") ? "dice-stacking" : "line-drawing");

/** By the copy of the command that the site offers. */
export async function reportOfCommand(dist, path) {
  const args = [join(dist, "site/dice-and-lines.mjs"), "judge", problemOf(path), path, "--json"];
  return JSON.parse((await run(process.execPath, args)).stdout);
}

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
