import type { Rows } from "@dice-and-lines/core/problems";
import {
  FACE_LETTERS,
  FACES,
  makeRows,
  problemByName,
  seededRandom,
  totalsOf,
} from "@dice-and-lines/core/problems";
import type { Judging } from "../../judging.ts";
import { otherBottom, swappedFaces } from "./clues.ts";

const { shapes, solve } = problemByName["dice-stacking"];

/** Five random dice whose only best tower stands on the face that `faceOf` picks. */
function onlyBestOn(faceOf: (dice: Rows) => number, seed: number): Rows {
  const random = seededRandom(seed);
  for (;;) {
    const dice = makeRows(5, FACES, shapes.random(5, random));
    const best = solve(dice);
    if (totalsOf(dice).every((total, face) => (total === best) === (face === faceOf(dice)))) return dice;
  }
}

export const diceJudging: Judging = {
  edgeCases: () =>
    [...FACE_LETTERS, 1, 2, 3, 4, 5, 6].map((bottom, index) => ({
      name: `best-bottom-${bottom}`,
      title: { en: `a tower whose only best bottom is ${bottom}`, ko: `최선의 아랫면이 ${bottom}뿐인 탑` },
      makeRows: () =>
        onlyBestOn((dice) => (typeof bottom === "number" ? dice.indexOf(bottom) : index), index),
    })),
  fullSizeShapes: ["random", "identical", "five-opposite-six"],
  probes: { random: [1, 1, 2, 3, 8, 13, 30, 100, 300], "five-opposite-six": [1, 2, 8, 30, 100, 300] },
  rewritings: swappedFaces,
  clueIn: otherBottom,
};
