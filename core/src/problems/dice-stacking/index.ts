import type { Problem } from "../../problem.ts";
import { mistakes } from "./mistakes.ts";
import { checkRows } from "./rows.ts";
import { shapes } from "./shapes.ts";
import { type DiceExplanation, explain, FACE_LETTERS, solve } from "./solver.ts";
import { MAX_DICE, statement } from "./statement.ts";
import { formatWorking } from "./working.ts";

export const diceStacking: Problem<"dice-stacking", DiceExplanation> = {
  name: "dice-stacking",
  number: 2116,
  statement,
  sample: "5\n2 3 1 6 5 4\n3 1 2 4 6 5\n5 6 4 1 3 2\n1 3 6 2 4 5\n4 1 6 5 2 3\n",
  columns: FACE_LETTERS,
  maxCount: MAX_DICE,
  timeLimitSeconds: 2,
  checkRows,
  solve,
  explain,
  formatWorking,
  mistakes,
  shapes,
  fullSizeShapes: Object.keys(shapes),
  showcase: { shape: "random", count: 8 },
};
