// Which experiment is tried when. The order is the order of the clues in a report.

import { oneEdit } from "../edits/search.ts";
import { checkedBuild, warnings } from "./compiler.ts";
import { type Evidence, type Failed, type Step, tryStep } from "./experiment.ts";
import { ignoresInput, notRepeatable, otherProblem, probe, readsAFile } from "./input.ts";
import { extraOutput } from "./output.ts";
import { manyRows, oneRow } from "./size.ts";
import { growth, nearLimit, neverEnds } from "./speed.ts";

const experimentsWith = (problemsOwn: Step[]): Step[] => [
  ["passed", checkedBuild],
  ["passed", nearLimit],

  // Is it a solution to this problem at all?
  ["failed or cannot run", readsAFile, "stop"],
  ["failed at once", otherProblem, "stop"],
  ["faulty", probe],
  ["faulty", ignoresInput, "stop"],

  // Which line?
  ["failed", warnings],
  ["faulty", checkedBuild],
  ["faulty", notRepeatable, "stop"],
  ["faulty", oneEdit],

  // What goes wrong, and on which inputs?
  ["faulty", ({ smallest, trials }: Failed) => extraOutput(smallest, trials.seen)],
  ["never ended", neverEnds],
  ["too slow", growth, "stop"],
  ["wrong", oneRow, "stop"],
  ...problemsOwn,
  ["wrong", manyRows],
];

/** Adds their clues to the evidence. */
export async function runExperiments(evidence: Evidence, problemsOwn: Step[]): Promise<void> {
  for (const step of experimentsWith(problemsOwn)) {
    const found = [(await tryStep(step, evidence)) ?? []].flat();
    evidence.clues.push(...found);
    if (step[2] === "stop" && found.length > 0) return;
  }
}
