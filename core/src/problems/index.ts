import type { Problem } from "../problem.ts";
import { diceStacking } from "./dice-stacking/index.ts";
import { lineDrawing } from "./line-drawing/index.ts";

const list = [diceStacking, lineDrawing] as const;

type Listed = (typeof list)[number];
export type ProblemName = Listed["name"];
export type ExplanationOf<Name extends ProblemName> = ReturnType<
  Extract<Listed, { name: Name }>["explain"]
>["explanation"];

export const problems: readonly Problem<ProblemName>[] = list;

export function findProblem(nameOrNumber: string): Problem<ProblemName> | undefined {
  return problems.find(({ name, number }) => name === nameOrNumber || String(number) === nameOrNumber);
}

export function getProblem(nameOrNumber: string): Problem<ProblemName> {
  const problem = findProblem(nameOrNumber);
  if (problem) return problem;
  throw new RangeError(`The problem must be one of: ${problems.map(({ name }) => name).join(", ")}.`);
}
