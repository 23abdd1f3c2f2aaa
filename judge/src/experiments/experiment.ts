// An experiment changes the input or the program, runs it, and reports what it saw.

import { allowancesOf } from "@dice-and-lines/core/problems";
import type { ProblemWithCases } from "../cases.ts";
import { type Answer, type Cause, type Clue, suspectsFor } from "../cause.ts";
import type { Outcome } from "../first-failure.ts";
import { MAX_SHOWN_ROWS, MAX_SMALL_ROWS } from "../limits.ts";
import type { Trials } from "../trials.ts";
import { blamesInput, cameToItsEnd, holdsAnswer, isFault, type Trial } from "../verdict.ts";

/** All that is known so far. */
export interface Evidence {
  problem: ProblemWithCases;
  trials: Trials;
  outcome: Outcome;
  /** The smallest input found that fails as `outcome.failed` does. Absent after a pass. */
  smallest?: Trial;
  clues: Clue[];
  seed?: number;
  /** Tells how far the search for an edit has come, from 0 to 1. */
  onEdits(share: number): void;
}

export type Failed = Evidence & { smallest: Trial; outcome: { failed: Trial } };
type Found = Clue | Clue[] | undefined;
export type Experiment<On = Failed> = (evidence: On) => Found | Promise<Found>;

/** An entry in the list of experiments. */
export interface Step {
  run: Experiment<Evidence>;
  /** Its clue leaves nothing to explain, so the list ends there. */
  isFinal: boolean;
}

type Condition<On extends Evidence> = (evidence: Evidence) => evidence is On;

export function when<On extends Evidence>(holds: Condition<On>, run: Experiment<On>, then?: "stop"): Step {
  return { run: (evidence) => (holds(evidence) ? run(evidence) : undefined), isFinal: then === "stop" };
}

const failedSo =
  (test: (smallest: Trial, evidence: Evidence) => boolean): Condition<Failed> =>
  (evidence): evidence is Failed =>
    evidence.smallest !== undefined && test(evidence.smallest, evidence);

export const passed = (evidence: Evidence): evidence is Evidence => !evidence.smallest;
export const failedOrCannotRun = failedSo(({ verdict }) => verdict !== "undecided");
export const failed = failedSo(blamesInput);
export const failedAtOnce = failedSo(
  (smallest, { outcome }) => blamesInput(smallest) && outcome.passed === 0,
);
export const tooSlow = failedSo(({ verdict }) => verdict === "too-slow");
export const neverEnded = failedSo(({ verdict, count }) => verdict === "too-slow" && count <= MAX_SHOWN_ROWS);
/** A large input that went over a limit is explained by its size, and is costly to run again. */
export const faulty = failedSo(
  (trial) => isFault(trial) || (blamesInput(trial) && trial.count <= MAX_SMALL_ROWS),
);
/** The fault is more than stray output. */
export const wrong = failedSo((smallest, evidence) => faulty(evidence) && !holdsAnswer(smallest));
export const unexplained = failedSo(
  (_, evidence) =>
    wrong(evidence) &&
    !evidence.clues.some(({ code }) => code === "one-edit") &&
    suspectsIn(evidence).length === 0,
);

/** Every run that came to its own end, the first failure among them. */
export function answersIn({ trials, outcome: { failed } }: Evidence): Answer[] {
  return [...trials.seen, ...(failed ? [failed] : [])].filter(cameToItsEnd);
}

export function suspectsIn(evidence: Evidence): Cause[] {
  const isWrong = evidence.smallest?.run.ending === "finished" && isFault(evidence.smallest);
  return isWrong ? suspectsFor(evidence.problem, answersIn(evidence)) : [];
}

/** A command's language is unknown, so only the longest allowance is sure to apply to it. */
export function allowedSeconds({ problem, trials }: Evidence): number {
  const { isTimed, allowance } = trials.setup.limits;
  const longest = Math.max(...Object.values(allowancesOf(problem)).map(({ seconds }) => seconds));
  return isTimed ? (allowance?.seconds ?? longest) : Number.POSITIVE_INFINITY;
}
