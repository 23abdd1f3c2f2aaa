import type { Description, Problem } from "../problem.ts";
import { diceDescription } from "./dice-stacking/description.ts";
import { diceStacking } from "./dice-stacking/index.ts";
import { linesDescription } from "./line-drawing/description.ts";
import { lineDrawing } from "./line-drawing/index.ts";
import type { ProblemName } from "./types.ts";

export const problemByName: { [Name in ProblemName]: Problem<Name> } = {
  "dice-stacking": diceStacking,
  "line-drawing": lineDrawing,
};

/** A table of its own, so that the functions are bundled without this text. */
export const descriptions: Record<ProblemName, Description> = {
  "dice-stacking": diceDescription,
  "line-drawing": linesDescription,
};

export const problems: readonly Problem[] = Object.values(problemByName);

export function findProblem(nameOrNumber: string): Problem | undefined {
  return problems.find(({ name, number }) => name === nameOrNumber || String(number) === nameOrNumber);
}
