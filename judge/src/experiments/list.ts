// Which experiment is tried when. The order is the order of the clues in a report.

import { oneEdit } from "../edits/search.ts";
import { checkedAtFullSize, checkedOnFailure, warnings } from "./compiler.ts";
import {
  type Evidence,
  failed,
  failedAtOnce,
  failedOrCannotRun,
  faulty,
  neverEnded,
  passed,
  type Step,
  tooSlow,
  when,
  wrong,
} from "./experiment.ts";
import {
  extraOutput,
  ignoresInput,
  notRepeatable,
  otherProblem,
  probe,
  readsAFile,
} from "./input-and-output.ts";
import { manyRows, oneRow } from "./size.ts";
import { growth, nearLimit, neverEnds } from "./speed.ts";

const experimentsWith = (problemsOwn: Step[]): Step[] => [
  when(passed, checkedAtFullSize),
  when(passed, nearLimit),

  // Is it a solution to this problem at all?
  when(failedOrCannotRun, readsAFile, "stop"),
  when(failedAtOnce, otherProblem, "stop"),
  when(faulty, probe),
  when(faulty, ignoresInput, "stop"),

  // Which line?
  when(failed, warnings),
  when(faulty, checkedOnFailure),
  when(faulty, notRepeatable, "stop"),
  when(faulty, oneEdit),

  // What goes wrong, and on which inputs?
  when(faulty, extraOutput),
  when(neverEnded, neverEnds),
  when(tooSlow, growth, "stop"),
  when(wrong, oneRow, "stop"),
  ...problemsOwn,
  when(wrong, manyRows),
];

/** Adds their clues to the evidence. */
export async function runExperiments(evidence: Evidence, problemsOwn: Step[]): Promise<void> {
  for (const { run, isFinal } of experimentsWith(problemsOwn)) {
    const found = [(await run(evidence)) ?? []].flat();
    evidence.clues.push(...found);
    if (isFinal && found.length > 0) return;
  }
}
