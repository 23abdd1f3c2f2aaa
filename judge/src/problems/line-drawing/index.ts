import {
  MAX_COORDINATE as MAX,
  makeRows,
  permutation,
  problemByName,
  type Rows,
  seededRandom,
} from "@dice-and-lines/core/problems";
import type { JudgedProblem } from "../../problem.ts";
import type { Simplifications } from "../../shrink.ts";
import { closeGaps, movedToOne } from "./changes.ts";
import { experiments } from "./experiments.ts";

const problem = problemByName["line-drawing"];

const EXTREMES = [
  [-MAX, MAX],
  [-MAX, 1 - MAX],
  [MAX - 1, MAX],
  [MAX - 1, MAX, -MAX, 1 - MAX],
  [1, MAX, -MAX, 0, -MAX, -1],
  [-MAX, MAX, -MAX, MAX, -MAX, MAX],
  // A sort key that packs both ends into one number gives these two the wrong order, or none.
  [-MAX, MAX, 1 - MAX, 2 - MAX],
  [1 - MAX, 2 - MAX, -MAX, MAX],
];

/** Shuffled, in rows of 22 or 23 bytes. A third overlap at the start of the range, and the rest are apart. */
function hardestRows(): Rows {
  const random = seededRandom(1);
  const order = permutation(problem.maxCount, random);
  return makeRows(problem.maxCount, 2, (row) => {
    if (row % 3 === 1) return [-MAX, random(1, 999) - MAX];
    const start = 1000 + 800 * order[row] - MAX;
    return [start, start + random(1, 799)];
  });
}

const ROUNDINGS = [
  (end: number): number => end % 100,
  (end: number): number => Number(String(end).replace(/(?<=\d)\d/g, "0")),
  (end: number): number => Math.trunc(end / 2),
];

const simplifications: Simplifications = (segments) => {
  const large = [...segments.keys()].filter((at) => Math.abs(segments[at]) > 100);
  return [
    (rows) => movedToOne(closeGaps(rows)) ?? rows,
    closeGaps,
    ...ROUNDINGS.map((round) => (rows: Rows) => rows.map(round)),
    // Often a few large numbers are needed, and the others only happen to be there.
    ...large.map((at) => (rows: Rows) => rows.with(at & ~1, 1).with(at | 1, 2)),
    ...ROUNDINGS.flatMap((round) => large.map((at) => (rows: Rows) => rows.with(at, round(rows[at])))),
  ];
};

export const lineDrawing: JudgedProblem = {
  ...problem,
  edgeCases: () =>
    EXTREMES.map((ends) => ({
      name: "extreme",
      title: { en: "an extreme of the range", ko: "범위의 끝에 걸친 입력" },
      makeRows: () => Int32Array.from(ends),
    })),
  fullSizeShapes: ["apart", "chain", "sorted", "descending", "narrow", "equal", "longest", "rise-and-fall"],
  hardestRows,
  probes: { small: [1, 2, 2, 3, 3, 5, 8, 13, 30, 100], mixed: [1, 2, 8], digits: [30], long: [5] },
  simplifications,
  experiments,
  tableValues: [],
  handInputs: [
    "12 / -37 -12 / -12 -9 / 44 57 / 34 40 / 41 64 / 44 69 / -14 -2 / 55 58 / 44 57 / 3 9 / -2 4 / 68 84",
    // Extremes, a total that a float rounds, and enough equal rows to break a sort that compares with <=.
    `20 / ${1 - MAX} ${2 - MAX} / ${MAX - 9} ${MAX} / ${-MAX} 500000002${" / 700000000 700000006".repeat(17)}`,
    "1 / -5 -2",
  ],
};
