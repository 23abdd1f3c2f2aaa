// The report: plain data, with every sentence in both languages.

import { formatInput } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import type { Setup, Trial, Verdict } from "./bench.ts";
import type { Case } from "./cases.ts";
import type { Diagnosis } from "./diagnose.ts";
import type { Cause } from "./judging.ts";
import { detailsOf, headlineOf, progressLine } from "./wording.ts";

/** A longer input is better saved than shown. */
export const MAX_SHOWN_ROWS = 30;
const MAX_KEPT_OUTPUT = 2000;

export interface Failure {
  /** The name of the case that failed first. */
  case: string;
  /** The smallest input found that fails in the same way. The other fields are about this one. */
  input: string;
  count: number;
  isShrunk: boolean;
  expected: number;
  /** Without the blanks around it, and only the beginning of a long one. */
  output: string;
  errorOutput: string;
}

export interface Report {
  verdict: Verdict;
  passed: number;
  total: number;
  /** The longest run among those that had the machine to themselves. */
  seconds: number;
  memoryMB: number | null;
  headline: Wording;
  /** Sentences to follow the headline: how the run ended, and its time and memory. */
  details: Wording[];
  /** Absent where no input is to blame: `passed`, `cannot-run` and `undecided`. */
  failure?: Failure;
  /** For `cannot-run` and `undecided`: what the compiler or the runtime said. */
  toolMessage?: string;
  /** The line of the source at which it crashed, or that does not parse. */
  errorLine?: number;
  suspects: Cause[];
  clues: Cause[];
}

export interface Progress {
  stage: "small-cases" | "full-size" | "shrinking" | "clues" | "edits";
  message: Wording;
  /** How much of the stage is done, from 0 to 1, where that is known. */
  share?: number;
  /** Given once, as soon as the failing input is final: the report, apart from its suspects and clues. */
  report?: Report;
}

/** How far the program got in the list of cases. */
export interface Outcome {
  cases: Case[];
  passed: number;
  slowest?: { seconds: number; count: number; title: Wording };
  memoryMB: number | null;
  failed?: Trial;
  /** Both runs of the failing case. */
  repeats?: Trial[];
  /** A command failed beside its other runs but not alone, so every case was run again, alone. */
  isRestarted?: boolean;
}

export function progressOf(stage: Progress["stage"], cases: Case[], passed: number): Progress {
  return { stage, share: passed / cases.length, message: progressLine(stage, cases, passed) };
}

export function reportOf(
  setup: Setup,
  outcome: Outcome,
  smallest: Trial | undefined,
  diagnosis: Diagnosis,
): Report {
  const { cases, passed, slowest, memoryMB, failed } = outcome;
  const report: Report = {
    verdict: failed?.verdict ?? "passed",
    passed,
    total: cases.length,
    seconds: slowest?.seconds ?? 0,
    memoryMB,
    headline: headlineOf(setup, outcome),
    details: detailsOf(setup, outcome, smallest),
    ...diagnosis,
  };
  if (!smallest) return report;

  const { rows, count, expected, run, verdict } = smallest;
  if (verdict === "cannot-run" || verdict === "undecided") return { ...report, toolMessage: run.errorOutput };
  const failure = {
    case: cases[passed].name,
    input: formatInput(setup.problem, rows),
    count,
    isShrunk: smallest !== failed,
    expected,
    output: run.output.trim().slice(0, MAX_KEPT_OUTPUT),
    errorOutput: run.errorOutput,
  };
  return { ...report, failure };
}
