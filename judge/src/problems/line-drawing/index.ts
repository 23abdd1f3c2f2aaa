import type { Rows } from "@dice-and-lines/core/problems";
import { MAX_COORDINATE as MAX } from "@dice-and-lines/core/problems";
import type { Judging } from "../../judging.ts";
import { closeGaps, cures, moveToStartAt } from "./clues.ts";

const extremes = (): number[][] => [
  [-MAX, MAX],
  [-MAX, 1 - MAX],
  [MAX - 1, MAX],
  [MAX - 1, MAX, -MAX, 1 - MAX],
  [1, MAX, -MAX, 0, -MAX, -1],
  [-MAX, MAX, -MAX, MAX, -MAX, MAX],
];

/** Closes the gaps between the coordinates: from 0 up, and then keeping their signs. Or halves them. */
function simplify(segments: Rows): Rows[] {
  const closed = closeGaps(segments);
  const halved = segments.map((coordinate) => Math.trunc(coordinate / 2));
  const staysAllowed = halved.every((end, at) => at % 2 === 0 || halved[at - 1] < end);
  return [moveToStartAt(closed, 1), closed, ...(staysAllowed ? [halved] : [])];
}

export const linesJudging: Judging = {
  edgeCases: () =>
    extremes().map((ends) => ({
      name: "extreme",
      title: { en: "an extreme of the range", ko: "범위의 끝에 걸친 입력" },
      makeRows: () => Int32Array.from(ends),
    })),
  fullSizeShapes: ["apart", "chain", "sorted", "descending", "narrow", "equal", "longest", "rise-and-fall"],
  probes: { small: [1, 2, 2, 3, 3, 5, 8, 13, 30, 100], mixed: [1, 2, 8], digits: [30], long: [5] },
  simplify,
  cures,
};
