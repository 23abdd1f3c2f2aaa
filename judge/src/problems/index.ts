import type { ProblemName } from "@dice-and-lines/core";
import type { JudgedProblem } from "../problem.ts";
import { diceStacking } from "./dice-stacking/index.ts";
import { lineDrawing } from "./line-drawing/index.ts";

export const judgedProblems: Record<ProblemName, JudgedProblem> = {
  "dice-stacking": diceStacking,
  "line-drawing": lineDrawing,
};
