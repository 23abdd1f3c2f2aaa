// A wrong program for each problem. Each is right on its sample, and one edit from right.

import type { ProblemName } from "@dice-and-lines/core";
import diceStacking from "./dice-stacking.py";
import lineDrawing from "./line-drawing.py";

export const WRONG_EXAMPLES: Record<ProblemName, string> = {
  "dice-stacking": diceStacking,
  "line-drawing": lineDrawing,
};
