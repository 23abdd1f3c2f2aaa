// Chooses a smaller input to ask for. Each run costs a student some work, so it should be likely to fail.

import {
  joinRows,
  type Problem,
  permutation,
  type Rows,
  seededRandom,
  splitRows,
  variantsOf,
} from "@dice-and-lines/core/problems";
import { isSameRows } from "../trials.ts";
import { isRight, type Trial } from "../verdict.ts";

const SAMPLES = 30;
/** With no mistake to go by, so few rows are left as they are. */
const FEW_ROWS = 5;

/** Takes every run so far. The last that failed is the smallest. */
export function smallerInput(problem: Problem, answers: Trial[]): Rows | undefined {
  const failed = answers.findLastIndex((trial) => !isRight(trial));
  if (failed === -1) return undefined;
  const fails = (rows: Rows, printed: number): boolean => printed !== problem.solve(rows);
  const all = splitRows(answers[failed].rows, problem.columns.length);
  const random = seededRandom(answers.length);

  /** The fewest of the rows that were found to fail most of these solvers. */
  const failingMost = (solvers: ((rows: Rows) => number)[]): Rows | undefined => {
    for (let tried = SAMPLES; tried < all.length * SAMPLES && solvers.length > 0; tried++) {
      const chosen = permutation(all.length, random).slice(0, Math.floor(tried / SAMPLES));
      const rows = joinRows([...chosen.sort()].map((row) => all[row]));
      if (solvers.filter((prints) => fails(rows, prints(rows))).length > solvers.length / 2) return rows;
    }
    return undefined;
  };

  const variants = problem.mistakes.flatMap(variantsOf);
  const same = variants.filter((prints) => answers.every(({ rows, printed }) => prints(rows) === printed));
  if (same.length > 0 || all.length <= FEW_ROWS) return failingMost(same);

  // An unknown mistake. Plain parts take turns with what would fail mistakes like it.
  const misses = answers.length - 1 - failed;
  const alike = variants.filter((prints) =>
    answers.every(({ rows, printed }) => fails(rows, prints(rows)) === fails(rows, printed)),
  );
  const parts = [all.slice(0, 0.4 * all.length), all.slice(0.5 * all.length), all.slice(0, 0.7 * all.length)];
  const isNew = (part: Rows): boolean => !answers.some(({ rows }) => isSameRows(rows, part));
  return failingMost(misses % 2 ? alike : []) ?? parts.map(joinRows).find(isNew);
}
