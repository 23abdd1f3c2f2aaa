// Makes a failing input smaller: first fewer rows, then plainer numbers, for as long as it fails in the same way.

import type { Problem, Rows } from "@dice-and-lines/core/problems";
import { countdown, MAX_SHOWN_ROWS } from "./limits.ts";
import type { Trials } from "./trials.ts";
import { holdsAnswer, type Trial } from "./verdict.ts";

/** Changes that may make the numbers of such rows plainer, the boldest first. */
export type Simplifications = (rows: Rows) => ((rows: Rows) => Rows)[];

const SECONDS = 10;
/** Plainer numbers are worth less of a wait than fewer rows. */
const SECONDS_FOR_NUMBERS = 2;
/** Where none of this many parts of a long input can go, its length is what fails. */
const MAX_PARTS = 8;

export async function shrink(
  trials: Trials,
  failure: Trial,
  simplifications: Simplifications,
): Promise<Trial> {
  const { problem } = trials;
  const width = problem.columns.length;
  const seconds = trials.briefSeconds + 3 * failure.run.seconds;
  const wayOf = (trial: Trial): string =>
    trial.verdict === "wrong-answer" ? `${trial.run.ending} ${holdsAnswer(trial)}` : trial.verdict;
  let timeLeft = countdown(SECONDS);
  let smallest = failure;

  const stillFails = async (rows: Rows): Promise<boolean> => {
    if (!timeLeft()) return false;
    const trial = trials.recall(rows) ?? (await trials.run(rows, { seconds }));
    const isSame = wayOf(trial) === wayOf(failure);
    if (isSame) smallest = trial;
    return isSame;
  };

  // Searches upwards for the shortest beginning that fails, since short runs are the cheap ones.
  const cutEnd = async (): Promise<void> => {
    const failsWith = (count: number): Promise<boolean> =>
      stillFails(failure.rows.subarray(0, count * width));
    if (!(await failsWith(failure.count - 1))) return;
    for (let fine = 0; smallest.count - fine > 1 && timeLeft(); ) {
      const count = Math.min(4 * fine + 1, (fine + smallest.count) >> 1);
      if (!(await failsWith(count))) fine = count;
    }
  };

  // Cuts out runs of rows, half of them at first and single ones in the end.
  const cutRows = async (): Promise<void> => {
    for (let cut = smallest.count >> 1; cut >= 1; cut >>= 1) {
      if (smallest.count > MAX_SHOWN_ROWS && smallest.count > (cut + 1) * MAX_PARTS) return;
      for (let from = 0; from < smallest.rows.length && timeLeft(); ) {
        const rest = smallest.rows.filter((_, at) => at < from || at >= from + cut * width);
        if (rest.length === 0 || !(await stillFails(rest))) from += cut * width;
      }
    }
  };

  const simplifyNumbers = async (): Promise<void> => {
    timeLeft = countdown(Math.min(timeLeft(), SECONDS_FOR_NUMBERS));
    for (const simplify of simplifications(smallest.rows)) {
      let rows = simplify(smallest.rows);
      while (isPlainer(problem, rows, smallest.rows) && (await stillFails(rows))) rows = simplify(rows);
    }
  };

  if (failure.count > MAX_SHOWN_ROWS) await cutEnd();
  for (let before: Trial | undefined; before !== smallest; ) {
    before = smallest;
    await cutRows();
    if (smallest.count <= MAX_SHOWN_ROWS) await simplifyNumbers();
  }
  return smallest;
}

/** Whether the statement allows the rows, and they are nearer than before to the plainest row, `1 2 3…`. */
function isPlainer(problem: Problem, rows: Rows, before: Rows): boolean {
  const { fault, notes } = problem.checkRows(rows.slice());
  const distances = (all: Rows): number[] =>
    [...all].map((number, at) => Math.abs(number - 1 - (at % problem.columns.length)));
  const cost = (all: Rows): number => distances(all).reduce((sum, one) => sum + one + Math.sign(one), 0);
  return !fault && notes.length === 0 && cost(rows) < cost(before);
}
