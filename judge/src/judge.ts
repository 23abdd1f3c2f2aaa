// Finds the first case that a program fails, makes that input small, and looks for the cause.

import type { Problem, Rows } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import { casesFor, givenCase, quickCasesFor } from "./cases.ts";
import { type Evidence, suspectsIn } from "./experiments/experiment.ts";
import { probe } from "./experiments/input.ts";
import { runExperiments } from "./experiments/list.ts";
import { growsEvenly, runCases } from "./first-failure.ts";
import { MAX_SHOWN_ROWS, MAX_SMALL_ROWS, type RunOptions } from "./limits.ts";
import type { JudgedProblem } from "./problem.ts";
import type { Program, Run } from "./program.ts";
import { errorLineOf, type Progress, type Report, reportOf } from "./report.ts";
import { shrink } from "./shrink.ts";
import { Trials } from "./trials.ts";
import { blamesInput, holdsAnswer, isFault, type Trial } from "./verdict.ts";
import { atCase, endingOf } from "./wording.ts";

export interface JudgeOptions extends RunOptions {
  /** Chooses the random cases; 1 by default. */
  seed?: number;
  /** Judges these rows instead of the usual cases. */
  input?: Rows;
  onProgress?(progress: Progress): void;
}

const SHRINKING = { en: "Making the input smaller", ko: "입력을 줄이는 중" };
const SEARCHING = { en: "Looking for the cause", ko: "원인을 찾는 중" };

export async function judge(
  problem: JudgedProblem,
  program: Program,
  options: JudgeOptions = {},
): Promise<Report> {
  const { seed, input, isTimed, onProgress = () => {} } = options;
  const trials = new Trials(problem, program, options);
  const cases = input ? [givenCase(problem, input)] : (isTimed ? casesFor : quickCasesFor)(problem, seed);
  const findings = { problem, program, limits: trials.limits, cases, passed: 0, timings: [], clues: [] };
  const found: Evidence = { ...findings, trials, onProgress };
  const onCase = (): void => {
    const stage = cases[found.passed].isFullSize ? "full-size" : "small-cases";
    onProgress({ stage, message: atCase(found), share: found.passed / cases.length });
  };

  await runCases(trials, found, onCase);
  if (!found.first && cases.at(-1)?.name === "hardest" && !growsEvenly(found, trials.startSeconds)) {
    // Some shape may take for ever at full size, so none is spared.
    cases.push(...casesFor(problem, seed).filter(({ isFullSize }) => isFullSize));
    await runCases(trials, found, onCase);
  }

  const { first } = found;
  if (first && blamesInput(first)) {
    // Runs of a command share its folder, so they could spoil each other's evidence.
    if (!program.language) trials.options.sideBySide = 1;
    onProgress({ stage: "shrinking", message: SHRINKING });
    if (!input || first.count > MAX_SHOWN_ROWS)
      found.smallest = await smallestFailure(problem, trials, first);
    onProgress({ stage: "clues", message: SEARCHING, report: reportOf(found) });
  }
  await runExperiments(found, problem.experiments);
  return reportOf(found, suspectsIn(found));
}

async function smallestFailure(problem: JudgedProblem, trials: Trials, failed: Trial): Promise<Trial> {
  // Shrinking a large input to the very edge of a limit would only give one that fails now and then.
  if (failed.verdict === "too-slow" || (!isFault(failed) && failed.count > MAX_SMALL_ROWS)) return failed;
  if (!holdsAnswer(failed)) return shrink(trials, failed, problem.simplifications);
  // It only printed too much. An input on which its answer is wrong as well is worth more.
  await probe({ problem, trials });
  const wrong = trials.seen.find((trial) => trial.verdict === "wrong-answer" && !holdsAnswer(trial));
  return shrink(trials, wrong ?? failed, problem.simplifications);
}

export type Tried = Run & Pick<Trial, "expected" | "verdict"> & { details: Wording[]; errorLine?: number };

/** Runs the program once, and gives all that it printed. */
export async function tryInput(
  problem: Problem,
  program: Program,
  rows: Rows,
  options: RunOptions = {},
): Promise<Tried> {
  const trial = await new Trials(problem, program, options).run(rows);
  const { run, expected, verdict } = trial;
  return { ...run, expected, verdict, details: endingOf(trial), errorLine: errorLineOf(program, trial) };
}
