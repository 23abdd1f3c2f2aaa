// An experiment changes the input or the program, runs it, and reports what it saw.

import { type Answer, type Cause, type Clue, suspectsFor } from "../cause.ts";
import type { Findings } from "../findings.ts";
import { MAX_SMALL_ROWS } from "../limits.ts";
import type { Progress } from "../report.ts";
import type { Trials } from "../trials.ts";
import { blamesInput, cameToItsEnd, holdsAnswer, isFault, neverEnded, type Trial } from "../verdict.ts";

export interface Evidence extends Findings {
  trials: Trials;
  onProgress(progress: Progress): void;
}

export type Failed = Evidence & { first: Trial; smallest: Trial };
type Found = Clue | Clue[] | undefined;
export type Experiment<On = Failed> = (evidence: On) => Found | Promise<Found>;

/** A large input that went over a limit is explained by its size, and is costly to run again. */
const isFaulty = (trial: Trial): boolean =>
  isFault(trial) || (blamesInput(trial) && trial.count <= MAX_SMALL_ROWS);

/** What a failure must be like for an experiment to be worth trying. */
const FAILURES = {
  "failed or cannot run": ({ first }) => first.verdict !== "undecided",
  failed: ({ first }) => blamesInput(first),
  "failed at once": ({ first, passed }) => blamesInput(first) && passed === 0,
  "too slow": ({ first }) => first.verdict === "too-slow" && !neverEnded(first),
  "never ended": ({ first }) => neverEnded(first),
  faulty: ({ smallest }) => isFaulty(smallest),
  // More is wrong than stray output.
  wrong: ({ smallest }) => isFaulty(smallest) && !holdsAnswer(smallest),
  unexplained: (evidence): boolean =>
    FAILURES.wrong(evidence) && !evidence.clues.some(({ line }) => line) && suspectsIn(evidence).length === 0,
} satisfies Record<string, (evidence: Failed) => boolean>;

/** An entry in the list of experiments. With `stop`, its clue leaves nothing to explain, so the list ends there. */
export type Step =
  [when: "passed", Experiment<Evidence>] | [when: keyof typeof FAILURES, Experiment, stop?: "stop"];

export function tryStep([when, experiment]: Step, evidence: Evidence): Found | Promise<Found> {
  const { first, smallest } = evidence;
  if (when === "passed") return first ? undefined : experiment(evidence);
  // Not a copy, since an experiment may add to the findings.
  const failed = first && smallest && Object.assign(evidence, { first, smallest });
  return failed && FAILURES[when](failed) ? experiment(failed) : undefined;
}

/** Every run that came to its own end, the first failure among them. */
export function answersIn({ trials, first }: Evidence): Answer[] {
  return [...trials.seen, ...(first ? [first] : [])].filter(cameToItsEnd);
}

export function suspectsIn(evidence: Evidence): Cause[] {
  const isWrong = evidence.smallest?.run.ending === "finished" && isFault(evidence.smallest);
  return isWrong ? suspectsFor(evidence.problem, answersIn(evidence)) : [];
}
