// Finds the first case that a program fails, makes that input small, and looks for the cause.

import type { Problem, Rows } from "@dice-and-lines/core/problems";
import { allowancesOf } from "@dice-and-lines/core/problems";
import { Bench, isFault, type Trial } from "./bench.ts";
import { type Case, casesFor, givenCase, MAX_SMALL_ROWS } from "./cases.ts";
import { diagnose } from "./diagnose.ts";
import type { Program } from "./program.ts";
import { MAX_SHOWN_ROWS, type Outcome, type Progress, progressOf, type Report, reportOf } from "./report.ts";
import { shrink } from "./shrink.ts";

export interface JudgeOptions {
  /** Chooses the random cases; 1 by default. */
  seed?: number;
  /** Judges these rows instead of the usual cases. */
  input?: Rows;
  /** Holds the program to its language's time and memory. Leave it off where those say little, as in a browser. */
  isTimed?: boolean;
  /** How long a run may last; by default 1.5 allowances, or 10 s without one. */
  timeoutSeconds?: number;
  /** How many small cases may run at once; 1 by default. */
  sideBySide?: number;
  onProgress?(progress: Progress): void;
  /** Rejects the judging with the signal's reason, once the runs under way have ended. */
  signal?: AbortSignal;
}

const DEFAULT_TIMEOUT_SECONDS = 10;
/** A run that is alone may grow this far, so that its real peak can be reported. */
const RUNAWAY_MEGABYTES = 1024;

export async function judge(problem: Problem, program: Program, options: JudgeOptions = {}): Promise<Report> {
  const { seed, input, isTimed, timeoutSeconds, sideBySide = 1, onProgress, signal } = options;
  const allowance = isTimed && program.language ? allowancesOf(problem)[program.language] : undefined;
  const seconds = timeoutSeconds ?? (allowance ? allowance.seconds * 1.5 : DEFAULT_TIMEOUT_SECONDS);
  const bench = new Bench({ problem, program, allowance, seconds, sideBySide, signal });
  const cases = input ? [givenCase(problem, input)] : casesFor(problem, seed);

  const outcome = await runCases(bench, cases, (passed) =>
    onProgress?.(progressOf(cases[passed].isFullSize ? "full-size" : "small-cases", cases, passed)),
  );
  const { failed, passed } = outcome;
  let smallest = failed;
  if (failed && failed.verdict !== "cannot-run" && failed.verdict !== "undecided") {
    // Runs of a command share its folder, so they could spoil each other's evidence.
    if (!program.language) bench.setup.sideBySide = 1;
    // Shrinking a large input to the very edge of a limit would only give one that fails now and then.
    const canShrink =
      isFault(failed) || (failed.verdict === "too-much-memory" && failed.count <= MAX_SMALL_ROWS);
    if (canShrink && !(input && failed.count <= MAX_SHOWN_ROWS)) {
      onProgress?.(progressOf("shrinking", cases, passed));
      smallest = await shrink(bench, failed);
    }
    onProgress?.(progressOf("clues", cases, passed));
  }
  return reportOf(bench.setup, outcome, smallest, await diagnose(bench, outcome, smallest));
}

async function runCases(bench: Bench, cases: Case[], onCase: (index: number) => void): Promise<Outcome> {
  const { setup } = bench;
  const alone = { megabytes: setup.allowance && RUNAWAY_MEGABYTES };
  const outcome: Outcome = { cases, passed: 0, memoryMB: null };
  const measure = ({ count, run: { seconds, memoryMB } }: Trial, isTimed: boolean): void => {
    if (memoryMB !== undefined) outcome.memoryMB = Math.max(outcome.memoryMB ?? 0, memoryMB);
    if (isTimed && seconds >= (outcome.slowest?.seconds ?? 0)) {
      outcome.slowest = { seconds, count, title: cases[outcome.passed].title };
    }
  };

  while (outcome.passed < cases.length) {
    // The first case is alone too: it shows whether the program runs at all.
    const rest = cases.slice(outcome.passed);
    const batch =
      outcome.passed === 0 || rest[0].isFullSize ? [rest[0]] : rest.filter((one) => !one.isFullSize);
    const isAlone = batch.length === 1 || setup.sideBySide === 1;
    let first: Trial | undefined;
    onCase(outcome.passed);
    for await (const trial of bench.attemptEach(batch.map(({ makeRows }) => makeRows()))) {
      if (trial.verdict !== "passed") {
        first = trial;
        break;
      }
      measure(trial, isAlone);
      if (++outcome.passed < cases.length && batch.length > 1) onCase(outcome.passed);
    }
    if (!first) continue;
    if (first.verdict === "cannot-run" || first.verdict === "undecided") return { ...outcome, failed: first };

    const again = await bench.attempt(first.rows, alone);
    const isSame = again.verdict === first.verdict && again.run.output === first.run.output;
    if (!isAlone && !setup.program.language && isFault(first) && !isSame) {
      // A command may write a file that its other runs also use. It gets a fresh start, one run at a time.
      setup.sideBySide = 1;
      bench.trials = [];
      return { ...(await runCases(bench, cases, onCase)), isRestarted: true };
    }
    const counted = isFault(first) && !isFault(again) ? first : again;
    measure(counted, true);
    if (counted.verdict === "passed") outcome.passed++;
    else if (outcome.passed === 0 && [first, again].every(crashedBeforeReading)) {
      return { ...outcome, failed: { ...counted, verdict: "cannot-run" } };
    } else return { ...outcome, failed: counted, repeats: [first, again] };
  }
  return outcome;
}

function crashedBeforeReading({ verdict, run }: Trial): boolean {
  return verdict === "crash" && run.hasRead === false;
}
