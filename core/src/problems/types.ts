// The types that differ from problem to problem. A name added here fails to compile until every table has it.

import type { mistakes as diceMistakes } from "./dice-stacking/mistakes.ts";
import type { DiceExplanation } from "./dice-stacking/solver.ts";
import type { LinesExplanation } from "./line-drawing/explain.ts";
import type { mistakes as linesMistakes } from "./line-drawing/mistakes.ts";

interface ProblemTypes {
  "dice-stacking": {
    explanation: DiceExplanation;
    mistakes: typeof diceMistakes;
    error: "not-a-die";
    note: never;
  };
  "line-drawing": {
    explanation: LinesExplanation;
    mistakes: typeof linesMistakes;
    error: "out-of-range";
    note: "reversed-segment" | "empty-segment";
  };
}

export type ProblemName = keyof ProblemTypes;
export type ExplanationOf<Name extends ProblemName> = ProblemTypes[Name]["explanation"];
export type RowErrorCode<Name extends ProblemName> = ProblemTypes[Name]["error"];
export type RowNoteCode<Name extends ProblemName> = ProblemTypes[Name]["note"];
export type MistakeCode<Name extends ProblemName = ProblemName> =
  ProblemTypes[Name]["mistakes"][number]["code"];
