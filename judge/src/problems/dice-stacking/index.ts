import {
  FACE_LETTERS,
  FACES,
  makeRows,
  problemByName,
  type Rows,
  seededRandom,
  totalsOf,
} from "@dice-and-lines/core/problems";
import type { JudgedProblem } from "../../problem.ts";
import { experiments } from "./experiments.ts";

const problem = problemByName["dice-stacking"];

/** Five random dice whose only best tower stands on the face that `faceOf` picks. */
function onlyBestOn(faceOf: (dice: Rows) => number, seed: number): Rows {
  const random = seededRandom(seed);
  for (;;) {
    const dice = makeRows(5, FACES, problem.shapes.random(5, random));
    const best = problem.solve(dice);
    if (totalsOf(dice).every((total, face) => (total === best) === (face === faceOf(dice)))) return dice;
  }
}

/** Gives one face the number that it has in `1 2 3 4 5 6`. What is left out of order is what the fault needs. */
function withFaceInOrder(dice: Rows, at: number): Rows {
  const face = at % FACES;
  return dice.with(dice.indexOf(face + 1, at - face), dice[at]).with(at, face + 1);
}

export const diceStacking: JudgedProblem = {
  ...problem,
  edgeCases: () =>
    [...FACE_LETTERS, 1, 2, 3, 4, 5, 6].map((bottom, index) => ({
      name: `best-bottom-${bottom}`,
      title: { en: `a tower whose only best bottom is ${bottom}`, ko: `최선의 아랫면이 ${bottom}뿐인 탑` },
      makeRows: () =>
        onlyBestOn((dice) => (typeof bottom === "number" ? dice.indexOf(bottom) : index), index),
    })),
  fullSizeShapes: ["random", "identical", "five-opposite-six"],
  probes: { random: [1, 1, 2, 3, 8, 13, 30, 100, 300], "five-opposite-six": [1, 2, 8, 30, 100, 300] },
  simplifications: (dice) => [...dice.keys()].map((at) => (rows) => withFaceInOrder(rows, at)),
  experiments,
  // A face's place, from 0 or from 1, or its number.
  tableValues: [0, 1, 2, 3, 4, 5, 6],
  // The only best bottom is F and 6 in the first input, and A and 1 in the second. So it is for their first 8 dice.
  handInputs: [
    "20 / 4 1 6 3 2 5 / 5 3 2 6 1 4 / 6 3 5 2 1 4 / 6 5 4 1 3 2 / 6 3 2 1 5 4 / 5 3 4 2 6 1 / 5 1 4 6 3 2 / 6 2 4 3 1 5 / 2 4 5 1 3 6 / 6 2 1 3 4 5 / 6 1 2 4 5 3 / 6 3 5 4 2 1 / 2 4 3 5 6 1 / 1 6 4 3 5 2 / 4 2 1 5 6 3 / 4 2 5 3 6 1 / 6 2 4 1 3 5 / 2 6 1 4 3 5 / 1 5 6 4 2 3 / 4 1 2 6 5 3",
    "20 / 1 6 4 5 3 2 / 4 3 6 2 5 1 / 5 2 1 4 3 6 / 6 5 2 1 3 4 / 5 3 4 1 6 2 / 5 4 2 1 3 6 / 2 5 6 1 4 3 / 2 5 1 6 3 4 / 6 4 1 2 3 5 / 3 4 6 5 2 1 / 4 1 6 2 5 3 / 5 6 1 2 3 4 / 1 3 2 6 4 5 / 4 5 3 6 1 2 / 6 3 4 1 5 2 / 6 5 3 4 2 1 / 3 5 2 1 4 6 / 5 6 4 3 1 2 / 4 2 5 1 6 3 / 1 6 4 2 3 5",
    "1 / 5 1 2 3 4 6",
  ],
};
