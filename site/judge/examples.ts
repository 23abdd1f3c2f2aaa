// A wrong program for each problem. Each is right on its sample, and one edit from right.

import type { ProblemName } from "@dice-and-lines/core";

export const WRONG_EXAMPLES: Record<ProblemName, string> = {
  "dice-stacking": `dice = []
for _ in range(int(input())):
    dice.append(list(map(int, input().split())))
opposite = [5, 3, 4, 1, 2, 0]
best = 0
for bottom in range(1, 6):
    total = 0
    for die in dice:
        top = die[opposite[die.index(bottom)]]
        total += max(set(die) - {bottom, top})
        bottom = top
    best = max(best, total)
print(best)
`,
  "line-drawing": `lines = []
for _ in range(int(input())):
    lines.append(list(map(int, input().split())))
lines.sort()
total, end = 0, lines[0][0]
for x, y in lines:
    total += max(0, y - max(x, end))
    end = y
print(total)
`,
};
