// The judge says only what it has shown, and lets no wrong program pass.

import { describe, expect, test } from "vitest";
import { sourceOf, useDesk } from "../support/command.ts";
import { isInstalled } from "../support/project.ts";

const desk = useDesk();
const READ = `const [, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((row) => row.split(" ").map(Number));`;
const SWEEP = `let total = 0, reach = -Infinity;
  for (const [x, y] of rows) { total += Math.max(0, y - Math.max(x, reach)); reach = Math.max(reach, y); }`;
const SORT = "rows.sort((a, b) => a[0] - b[0]);";
/** As a command, so that no time goes into the search for an edit. */
const said = async (problem, text, ...options) =>
  (await desk.judge([problem, ...options, "--", process.execPath, desk.write("main.js", text)])).stdout;

test("a debug line that holds the right number does not hide a wrong answer", async () => {
  const text = await said("2170", `${READ} console.log(rows.join(" ")); ${SWEEP} console.log(total)`);
  expect(text).toMatch(/extra-output: .*wrong as well/);
  expect(text).toContain("not-sorted");
  expect(text).not.toContain("right number is there");
});

test("a program that overwrites its dice is not said to try one bottom", async () => {
  const text = await said(
    "2116",
    `${READ} let best = 0;
    for (let face = 0; face < 6; face++) {
      let bottom = rows[0][face], total = 0;
      for (const die of rows) {
        const at = die.indexOf(bottom), top = [5, 3, 4, 1, 2, 0][at];
        bottom = die[top];
        die[at] = die[top] = 0;
        total += Math.max(...die);
      }
      best = Math.max(best, total);
    }
    console.log(best)`,
  );
  expect(text).toMatch(/^Failed: wrong answer/);
  expect(text).not.toMatch(/(?<!a program that )tries only|never used/i);
});

test("a suspect is what the program prints like, not what it does", async () => {
  const text = await said(
    "2170",
    `${READ} ${SORT} ${SWEEP.replace("Math.max(x, reach)", "(total ? reach : x)")} console.log(total)`,
  );
  expect(text).toMatch(/gaps-counted: It prints the same as a program that/);
  expect(text).not.toMatch(/largest coordinate minus/);
});

test("an endless loop on the sample is not called slow", async () => {
  const text = await said("2170", "for (;;);", "--timeout", "0.5");
  expect(text).toMatch(/^Failed: does not end.*- never-ends: /s);
  expect(text).not.toContain("too slow");
});

test("an input that is written in the source is not asked about main", async () => {
  const text = await said("2170", `const rows = [[0, 7]]; ${SWEEP} console.log(total)`);
  expect(text).toMatch(/ignores-input: .*written in the source/);
  expect(text).not.toContain("main function");
});

test.each([
  ["2170", "dice.cjs", "2116"],
  ["2116", "line-drawing.cjs", "2170"],
])("judged as %s, %s is recognised as a solution to %s", async (problem, name, other) => {
  const { causes } = await desk.report([problem, desk.write(name, sourceOf(name))]);
  expect(causes).toEqual([{ code: "other-problem", message: expect.stringContaining(other) }]);
});

describe.skipIf(!isInstalled("g++"))("a sort key that packs x and y into one number (needs g++)", () => {
  test.each(["row.first * 1000000000LL + row.second", "row.first + row.second / 1e9"])("%s", async (key) => {
    const sort = `auto key = [](auto row) { return ${key}; };
        std::sort(rows, rows + count, [&](auto a, auto b) { return key(a) < key(b); })`;
    const name = desk.write("main.cpp", sourceOf("lines.cpp").replace("std::sort(rows, rows + count)", sort));
    expect((await desk.report(["2170", name])).verdict).toBe("wrong-answer");
  });
});
