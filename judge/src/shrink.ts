// Makes a failing input smaller: first fewer rows, then smaller numbers, for as long as it fails in the same way.

import type { Rows } from "@dice-and-lines/core/problems";
import { type Bench, budget, type Trial } from "./bench.ts";
import { holdsAnswer } from "./output.ts";
import { judging } from "./problems/index.ts";
import { MAX_SHOWN_ROWS } from "./report.ts";

const BUDGET_SECONDS = 10;
/** Where none of this many parts of a long input can go, its length is what fails. */
const MAX_PARTS = 8;

export async function shrink(bench: Bench, failure: Trial): Promise<Trial> {
  const { problem, seconds: limit } = bench.setup;
  const width = problem.columns.length;
  const hasTime = budget(BUDGET_SECONDS);
  const seconds = Math.min(limit, bench.briefSeconds + 3 * failure.run.seconds);
  const wayOf = (trial: Trial): string =>
    trial.verdict === "wrong-answer" ? `${trial.run.ending} ${holdsAnswer(trial)}` : trial.verdict;
  let smallest = failure;

  const stillFails = async (rows: Rows): Promise<boolean> => {
    if (!hasTime()) return false;
    const trial = bench.recall(rows) ?? (await bench.attempt(rows, { seconds }));
    const isSame = wayOf(trial) === wayOf(failure);
    if (isSame) smallest = trial;
    return isSame;
  };

  // Searches upwards for the shortest beginning that fails, since short runs are the cheap ones.
  const cutEnd = async (): Promise<void> => {
    const failsWith = (count: number): Promise<boolean> =>
      stillFails(failure.rows.subarray(0, count * width));
    if (!(await failsWith(failure.count - 1))) return;
    for (let fine = 0; smallest.count - fine > 1 && hasTime(); ) {
      const count = Math.min(4 * fine + 1, (fine + smallest.count) >> 1);
      if (!(await failsWith(count))) fine = count;
    }
  };

  // Cuts out runs of rows, half of them at first and single ones in the end.
  const cutRows = async (): Promise<void> => {
    for (let cut = smallest.count >> 1; cut >= 1; cut >>= 1) {
      if (smallest.count > MAX_SHOWN_ROWS && smallest.count > (cut + 1) * MAX_PARTS) return;
      for (let from = 0; from < smallest.rows.length && hasTime(); ) {
        const rest = without(smallest.rows, from, from + cut * width);
        if (rest.length === 0 || !(await stillFails(rest))) from += cut * width;
      }
    }
  };

  const simplifyNumbers = async (): Promise<void> => {
    if (smallest.count > MAX_SHOWN_ROWS) return;
    for (const rows of judging[problem.name].simplify?.(smallest.rows) ?? []) {
      if (magnitude(rows) < magnitude(smallest.rows) && (await stillFails(rows))) return simplifyNumbers();
    }
  };

  if (failure.count > MAX_SHOWN_ROWS) await cutEnd();
  for (let before: Trial | undefined; before !== smallest; ) {
    before = smallest;
    await cutRows();
    await simplifyNumbers();
  }
  return smallest;
}

function without(rows: Rows, from: number, to: number): Rows {
  const tail = rows.subarray(to);
  const rest = rows.slice(0, from + tail.length);
  rest.set(tail, from);
  return rest;
}

function magnitude(rows: Rows): number {
  return rows.reduce((sum, number) => sum + Math.abs(number), 0);
}
