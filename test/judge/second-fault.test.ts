// A cause is given in spite of a second fault, and a program with one fault is never told that it has two.

import { splitRows, totalsOf, variantsOf } from "@dice-and-lines/core/problems";
import { expect, test } from "vitest";
import { dice, judged, lines } from "./support.ts";

const mistake = (problem, code) => variantsOf(problem.mistakes.find((each) => each.code === code))[0];

/** A right program, unless the options give it faults. */
function sweeping({ isSorted = true, firstReach = -Infinity, forgetsReach = false, from = 0 }) {
  return (rows) => {
    const segments = splitRows(rows, 2);
    if (isSorted) segments.sort((a, b) => a[0] - b[0]);
    let total = 0;
    let reach = firstReach;
    for (const [start, end] of segments.slice(from)) {
      total += Math.max(0, end - Math.max(start, reach));
      reach = forgetsReach ? end : Math.max(reach, end);
    }
    return total;
  };
}

const nothingForOneRow = (problem, prints) => (rows) =>
  rows.length === problem.columns.length ? 0 : prints(rows);

/** The codes of the causes. One that speaks of another fault gets a plus. */
async function causesOf(problem, prints) {
  const { suspects, clues } = await judged(problem, ({ rows }) => ({ output: prints(rows) }));
  const marked = ({ code, message }) => (message.en.includes("another fault") ? `${code}+` : code);
  return [...suspects, ...clues].map(marked);
}

test.each([
  [["not-sorted+", "unsorted+", "negative"], lines, sweeping({ isSorted: false, firstReach: 0 })],
  [["previous-end+", "nested+", "large-numbers"], lines, sweeping({ forgetsReach: true, firstReach: -1e8 })],
  [["one-row+"], lines, nothingForOneRow(lines, (rows) => Math.fround(lines.solve(rows)))],
  [["never-four+"], dice, nothingForOneRow(dice, mistake(dice, "never-four"))],
])("a program with two faults is told %j", async (causes, problem, prints) => {
  expect(await causesOf(problem, prints)).toEqual(causes);
});

test.each([
  ["starts from -1", lines, sweeping({ firstReach: -1 })],
  ["skips its leftmost segment", lines, sweeping({ from: 1 })],
  ["adds 1", lines, (rows) => lines.solve(rows) + 1],
  ["tries only the number 1 as a bottom", dice, (rows) => totalsOf(rows)[rows.indexOf(1)]],
  ["tries only A and B", dice, (rows) => Math.max(...totalsOf(rows).slice(0, 2))],
])("a program that %s is not told of another fault", async (_, problem, prints) => {
  expect((await causesOf(problem, prints)).join()).not.toContain("+");
});

test("a mistake is no suspect if it gives only the smallest input's output", async () => {
  const prints = (rows) => (rows.length <= 4 ? mistake(lines, "lengths-summed")(rows) : -1);
  expect(await causesOf(lines, prints)).not.toContain("lengths-summed+");
});

test("a mistake is no suspect if the program is right where that mistake is not", async () => {
  const notSorted = mistake(lines, "not-sorted");
  const prints = (rows) => {
    if (rows.length === 200) return lines.solve(rows);
    return rows[0] < -1000 ? -1 : notSorted(rows);
  };
  expect(await causesOf(lines, prints)).not.toContain("not-sorted+");
});
