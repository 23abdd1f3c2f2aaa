// The optional runs after a failure. The judge's own experiments choose most of them: each goes on until it
// needs an input that has not been run, and that input is the next question.

import { formatInput, joinRows, splitRows } from "@dice-and-lines/core/problems";
import { rowsOf } from "../cases.ts";
import { type Failed, runExperiments, suspectsIn } from "../experiments/experiment.ts";
import { otherProblem } from "../experiments/input.ts";
import { experimentsOnInputs } from "../experiments/on-inputs.ts";
import type { JudgedProblem } from "../problem.ts";
import { failAlike } from "../shrink.ts";
import { isSameRows } from "../trials.ts";
import { type HandRun, inputNeededBy, type Purpose, type Question } from "./runs.ts";
import { smallerInput } from "./smaller.ts";
import { hasOnlyRareSuspects } from "./suspects.ts";
import { OPTIONAL_TITLES } from "./wording.ts";

const MAX_SMALLER_RUNS = 5;
const MAX_EXPERIMENT_RUNS = 10;

/** Adds what the runs so far have shown to `failed`: its smallest input, and its clues. */
export async function optionalQuestion(
  problem: JudgedProblem,
  failed: Failed,
  runs: HandRun[],
): Promise<Question | undefined> {
  const runsFor = (purpose: Purpose): HandRun[] => runs.filter((run) => run.purpose === purpose);

  const ofOtherProblem = await inputNeededBy(runExperiments([{ when: isFarOff, run: otherProblem }], failed));
  if (ofOtherProblem) return questionFor("other-problem", ofOtherProblem);
  const solvesOtherProblem = failed.clues.length > 0;
  if (solvesOtherProblem) return undefined;

  // A rare mistake is named only once the probes bear it out, which is worth more than a smaller input.
  const probe = hasOnlyRareSuspects(failed) && (await inputNeededBy(runProbes(problem, failed)));
  if (probe) return questionFor("experiment", probe);

  for (const { input } of runsFor("smaller")) {
    const trial = await failed.trials.run(rowsOf(problem, input));
    if (failAlike(trial, failed.first)) failed.smallest = trial;
  }
  const smaller = runsFor("smaller").length < MAX_SMALLER_RUNS && smallerInput(failed);
  if (smaller) return questionFor("smaller", formatInput(problem, smaller));

  const input = await inputNeededBy(searchForCause(problem, failed));
  const mayAsk = runsFor("experiment").length < MAX_EXPERIMENT_RUNS;
  return input && mayAsk ? questionFor("experiment", input) : undefined;
}

function questionFor(purpose: keyof typeof OPTIONAL_TITLES, input: string): Question {
  return { purpose, input, title: OPTIONAL_TITLES[purpose] };
}

/** Another problem's input costs a run, which is not worth asking of a program that is nearly right. */
function isFarOff(failed: Failed): boolean {
  const { printed, expected } = failed.first;
  const isNear = printed > expected / 2 && printed < expected * 2;
  return failed.passed === 0 && !isNear && suspectsIn(failed).length === 0;
}

async function searchForCause(problem: JudgedProblem, failed: Failed): Promise<void> {
  if (failed.first.count === 1) await probeOneRow(failed);
  else await runProbes(problem, failed);
  await runExperiments(experimentsOnInputs(problem), failed);
}

async function runProbes({ handProbes }: JudgedProblem, { trials }: Failed): Promise<void> {
  for (const rows of handProbes) await trials.recallOrRun(rows);
}

/** Two more runs tell whether the row's numbers are to blame, or its being alone. */
async function probeOneRow({ problem, trials, smallest }: Failed): Promise<void> {
  const sampleRows = splitRows(rowsOf(problem, problem.sample), problem.columns.length);
  const otherRow = sampleRows.map((row) => joinRows([row])).find((row) => !isSameRows(row, smallest.rows));
  await trials.run(joinRows([[...smallest.rows], [...smallest.rows]]));
  if (otherRow) await trials.run(otherRow);
}
