// The search for one edit, through the built command, with real Python and Node.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useDesk } from "../support/command.ts";

const desk = useDesk();

const LINES_PY = `import sys
read = open("/dev/stdin" if sys.platform == "linux" else 0).readline
n = int(read())
rows = sorted(tuple(map(int, read().split())) for _ in range(n))
start, end = rows[0]
total = 0
i = 1
while i < n:
    x, y = rows[i]
    if x <= end:
        end = max(end, y)
    else:
        total += end - start
        start = rows[i][0]
        end = y
    i += 1
total += end - start
print(total)
`;

const DICE_JS = `import { createInterface } from "node:readline";
const dice = [];
const lines = createInterface({ input: process.stdin });
lines.on("line", (line) => dice.push(line.split(" ").map(Number)));
lines.on("close", () => {
  const across = [5, 3, 4, 1, 2, 0];
  let best = 0;
  for (let first = 1; first <= 6; first++) {
    let below = first;
    let total = 0;
    for (const die of dice.slice(1)) {
      const above = die[across[die.indexOf(below)]];
      let side = 6;
      while (side === below || side === above) side--;
      total += side;
      below = above;
    }
    best = Math.max(best, total);
  }
  console.log(best);
  process.exit();
});
`;

async function clueFor(name, source) {
  const { stdout } = await desk.judge([
    name.endsWith(".py") ? "2170" : "2116",
    desk.write(name, source),
    "--json",
  ]);
  expect(readFileSync(join(desk.path, name), "utf8")).toBe(source);
  return JSON.parse(stdout).clues.find(({ code }) => code === "one-edit");
}

test.each([
  ["one too few", "i < n", "i < n - 1", 8, "while i < n:"],
  ["no max", "max(end, y)", "y", 11, "        end = max(end, y)"],
  ["min for max", "max(", "min(", 11, "        end = max(end, y)"],
  ["a comparison that crashes", "i < n", "i <= n", 8, "while i < n:"],
  ["another name", "end = y\n", "end = x\n", 15, "        end = y"],
  ["a name for an item", "start = rows[i][0]", "start = end", 14, "        start = x"],
  ["a loop that never ends", "    i += 1", "        i += 1", 16, "    i += 1"],
  ["a debug line", "total = 0\n", "total = 0\nprint(rows)\n", 7, ""],
  ["a missing last step", "total += end - start\nprint", "print", 17, "total += end - start\nprint(total)"],
])("Python with %s", async (_, right, wrong, line, edit) => {
  expect(await clueFor("main.py", LINES_PY.replace(right, wrong))).toMatchObject({ line, edit });
});

test.each([
  ["a constant", "first = 1", "first = 2", 8, "  for (let first = 1; first <= 6; first++) {"],
  ["an operator", "||", "&&", 14, "      while (side === below || side === above) side--;"],
  ["a wrong entry", "4, 1, 2, 0]", "4, 1, 5, 0]", 6, "  const across = [5, 3, 4, 1, 2, 0];"],
  ["= for +=", "total += side", "total = side", 15, "      total += side;"],
])("JavaScript with %s", async (_, right, wrong, line, edit) => {
  expect(await clueFor("main.js", DICE_JS.replace(right, wrong))).toMatchObject({ line, edit });
});

test("lines are counted as in a file saved on Windows", async () => {
  const source = `\ufeff# 선 긋기\n\n${LINES_PY.replace("max(", "min(")}`.replaceAll("\n", "\r\n");
  expect(await clueFor("main.py", source)).toMatchObject({ line: 13, edit: "        end = max(end, y)" });
});

test("an edit that mends only the smallest input is no clue", async () => {
  expect(
    await clueFor("main.py", LINES_PY.replace("max(end, y)", "y").replace("i < n", "i < n - 1")),
  ).toBeUndefined();
});

test("an edit must also pass outside the driver, which shares a process between runs", async () => {
  const passesInDriver = "import sys\nif sys._getframe().f_back is None: print(0)\n";
  const clue = await clueFor(
    "main.py",
    LINES_PY.replace("max(end, y)", "y").replace("import sys\n", passesInDriver),
  );
  expect(clue).toBeUndefined();
});
