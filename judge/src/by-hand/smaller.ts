// Chooses a smaller input to ask for. Each run costs a student some work, so the known mistakes say what is likely to fail.

import {
  countOf,
  joinRows,
  type Problem,
  permutation,
  type Rows,
  seededRandom,
  splitRows,
  variantsOf,
} from "@dice-and-lines/core/problems";
import type { Answer } from "../cause.ts";

const SAMPLES = 30;
/** With no mistake to go by, so few rows are left as they are. */
const FEW_ROWS = 5;

/** `answers` are all so far, and `failing` is the smallest input among them that was answered wrongly. */
export function smallerInput(problem: Problem, answers: Answer[], failing: Rows): Rows | undefined {
  const isRight = ({ rows, printed }: Answer): boolean => printed === problem.solve(rows);
  const variants = problem.mistakes.flatMap(variantsOf);
  const same = variants.filter((prints) => answers.every(({ rows, printed }) => prints(rows) === printed));
  const alike = variants.filter((prints) =>
    answers.every((answer) => isRight(answer) === isRight({ ...answer, printed: prints(answer.rows) })),
  );
  const guides = same.length > 0 ? same : alike;
  const shareFailing = (rows: Rows): number =>
    guides.filter((prints) => !isRight({ rows, printed: prints(rows) })).length / guides.length;

  const random = seededRandom(answers.length);
  const all = splitRows(failing, problem.columns.length);
  const someRows = (count: number): Rows =>
    joinRows([...permutation(all.length, random).subarray(0, count).sort()].map((row) => all[row]));
  // Each input that turned out right since the last failure makes the next one longer.
  const misses = answers.length - 1 - answers.findLastIndex((answer) => !isRight(answer));
  const fewest = same.length > 0 ? 1 : Math.ceil((all.length * (misses + 1)) / (misses + 4));

  for (let count = fewest; count < all.length && guides.length > 0; count++) {
    const samples = Array.from({ length: SAMPLES }, () => someRows(count));
    const [best] = samples
      .map((rows) => ({ rows, share: shareFailing(rows) }))
      .sort((a, b) => b.share - a.share);
    if (best.share > 0.5) return best.rows;
  }
  return same.length === 0 && countOf(problem, failing) > FEW_ROWS
    ? someRows(Math.min(fewest + 1, all.length - 1))
    : undefined;
}
