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
  const all = splitRows(answers[failed].rows, problem.columns.length);
  const variants = problem.mistakes.flatMap(variantsOf);
  const same = variants.filter((prints) => answers.every(({ rows, printed }) => prints(rows) === printed));
  if (same.length === 0) {
    const parts = [
      all.slice(0, 0.4 * all.length),
      all.slice(0.5 * all.length),
      all.slice(0, 0.7 * all.length),
    ];
    const isNew = (part: Rows): boolean => !answers.some(({ rows }) => isSameRows(rows, part));
    return all.length > FEW_ROWS ? parts.map(joinRows).find(isNew) : undefined;
  }

  // The fewest of the rows that are found to fail most of the mistakes that fit.
  const random = seededRandom(answers.length);
  for (let tried = SAMPLES; tried < all.length * SAMPLES; tried++) {
    const chosen = permutation(all.length, random).slice(0, Math.floor(tried / SAMPLES));
    const rows = joinRows([...chosen.sort()].map((row) => all[row]));
    const answer = problem.solve(rows);
    if (same.filter((prints) => prints(rows) !== answer).length > same.length / 2) return rows;
  }
  return undefined;
}
