import type { ProblemWithCases } from "./cases.ts";
import type { Step } from "./experiments/experiment.ts";
import type { Simplifications } from "./shrink.ts";

/** A problem, and what the judge needs from its folder. */
export type JudgedProblem = ProblemWithCases & {
  simplifications: Simplifications;
  /** Its own part of the list of experiments. */
  experiments: Step[];
  /** What an entry of a program's lookup table may be. The search for an edit tries each. */
  tableValues: number[];
  /** For judging by hand. Each known mistake shows on one of them, and most print a number of their own on the first. */
  handInputs: string[];
};
