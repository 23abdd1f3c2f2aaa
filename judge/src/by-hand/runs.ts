// The runs that a student has made, and a program that plays them back to the judge.

import type { Wording } from "@dice-and-lines/core/text";
import type { Program } from "../program.ts";

/** Why an input is asked for. Only the cases are needed for a verdict. */
type Purpose = "case" | "other-problem" | "smaller" | "experiment";

export interface Question {
  purpose: Purpose;
  input: string;
  title: Wording;
}

export interface HandResult {
  ending: "finished" | "crashed" | "timed-out";
  /** The number that it gave as its answer, or nothing. */
  output?: string;
  /** The paste held more than that number: the console's own text, or the program's. */
  hadOtherText?: boolean;
}

export interface HandRun {
  purpose: Purpose;
  input: string;
  result: HandResult;
}

class NotRunYet extends Error {
  constructor(readonly input: string) {
    super("The student has not run this input.");
  }
}

export function recordedProgram(runs: HandRun[]): Program {
  return {
    async run(bytes) {
      const input = new TextDecoder().decode(bytes);
      const run = runs.findLast((each) => each.input === input);
      if (!run) throw new NotRunYet(input);
      const { ending, output = "" } = run.result;
      return { ending, output, errorOutput: "", seconds: 0 };
    },
  };
}

/**
 * Lets an experiment go as far as the recorded runs allow. It gives its result, or else the first input that it
 * needs and the student has not run. Once that is run, the experiment starts over and gets one input further.
 */
export async function playBack<Result>(
  experiment: Promise<Result>,
): Promise<{ result?: Result; neededInput?: string }> {
  try {
    return { result: await experiment };
  } catch (error) {
    if (error instanceof NotRunYet) return { neededInput: error.input };
    throw error;
  }
}
