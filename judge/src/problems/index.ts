import type { ProblemName } from "@dice-and-lines/core";
import { problemByName } from "@dice-and-lines/core/problems";
import { diceJudging } from "./dice-stacking/index.ts";
import { linesJudging } from "./line-drawing/index.ts";

export const judging = { "dice-stacking": diceJudging, "line-drawing": linesJudging };
export const judgedProblems = problemByName satisfies Record<ProblemName, unknown>;
