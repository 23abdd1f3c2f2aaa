// Runs the program on rows, gives each run its verdict, and remembers what it has seen.

import type { Problem } from "@dice-and-lines/core/problems";
import { type Allowance, countOf, encodeInput, type Rows } from "@dice-and-lines/core/problems";
import type { Program, Run } from "./program.ts";

export type Verdict =
  "passed" | "wrong-answer" | "crash" | "too-slow" | "too-much-memory" | "cannot-run" | "undecided";

/** One input, and what the program made of it. */
export interface Trial {
  rows: Rows;
  count: number;
  expected: number;
  run: Run;
  verdict: Verdict;
}

export interface Setup {
  problem: Problem;
  program: Program;
  allowance?: Allowance;
  /** How long a run may last. */
  seconds: number;
  sideBySide: number;
  signal?: AbortSignal;
}

type Limits = { seconds?: number; megabytes?: number; signal?: AbortSignal };

/** Larger inputs are too heavy to keep. */
export const MAX_REMEMBERED_ROWS = 10_000;
const USUAL_START_SECONDS = 0.1;

export class Bench {
  readonly setup: Setup;
  trials: Trial[] = [];
  readonly passedCounts: number[] = [];

  constructor(setup: Setup) {
    this.setup = setup;
  }

  /** What the program takes to start and end. */
  get startSeconds(): number {
    const ended = this.trials.filter(({ run }) => run.ending !== "timed-out");
    return ended.length > 0 ? Math.min(...ended.map(({ run }) => run.seconds)) : USUAL_START_SECONDS;
  }

  /** Ample for a few rows, and much less than an endless loop would waste. */
  get briefSeconds(): number {
    return Math.min(this.setup.seconds, 0.5 + 5 * this.startSeconds);
  }

  recall(rows: Rows): Trial | undefined {
    return this.trials.find((trial) => isSameRows(trial.rows, rows));
  }

  async attempt(rows: Rows, limits: Limits = {}): Promise<Trial> {
    const { problem, program, allowance } = this.setup;
    const {
      seconds = this.setup.seconds,
      megabytes = allowance && highestPeak(allowance),
      signal = this.setup.signal ?? new AbortController().signal,
    } = limits;
    const count = countOf(problem, rows);
    const expected = problem.solve(rows);
    signal.throwIfAborted();
    const run = await program
      .run(encodeInput(problem, rows), { count, seconds, megabytes, signal })
      .finally(() => signal.throwIfAborted());
    const trial = { rows, count, expected, run, verdict: verdictOf(run, expected, allowance) };
    if (count <= MAX_REMEMBERED_ROWS) this.trials.push(trial);
    if (trial.verdict === "passed") this.passedCounts.push(count);
    return trial;
  }

  /** Runs inputs side by side, and gives their trials in order. Leaving the loop ends the runs under way. */
  async *attemptEach(inputs: Rows[], seconds?: number): AsyncGenerator<Trial> {
    const { sideBySide, signal } = this.setup;
    const unwanted = new AbortController();
    const stop = (): void => unwanted.abort(signal?.reason);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", stop);
    const started: Promise<Trial>[] = [];
    try {
      for (const index of inputs.keys()) {
        for (const rows of inputs.slice(started.length, index + sideBySide)) {
          const trial = this.attempt(rows, { seconds, signal: unwanted.signal });
          // It may be rejected before its turn to be awaited comes.
          trial.catch(() => {});
          started.push(trial);
        }
        yield await started[index];
      }
    } finally {
      signal?.removeEventListener("abort", stop);
      stop();
      await Promise.allSettled(started);
    }
  }
}

function verdictOf({ ending, output, memoryMB = 0 }: Run, expected: number, allowance?: Allowance): Verdict {
  if (ending === "cannot-run" || ending === "undecided") return ending;
  if (ending === "out-of-memory" || (allowance && memoryMB > highestPeak(allowance)))
    return "too-much-memory";
  if (ending === "timed-out") return "too-slow";
  if (ending === "crashed") return "crash";
  return ending === "finished" && output.trim() === String(expected) ? "passed" : "wrong-answer";
}

export function isSameRows(some: Rows, others: Rows): boolean {
  return some.length === others.length && some.every((number, at) => number === others[at]);
}

/** A wrong answer or a crash, which a busy machine does not cause. */
export function isFault({ verdict }: Trial): boolean {
  return verdict === "wrong-answer" || verdict === "crash";
}

/** Says whether a phase that begins now still has time. */
export function budget(seconds: number): () => boolean {
  const deadline = performance.now() + seconds * 1000;
  return () => performance.now() < deadline;
}

const highestPeak = ({ megabytes, limitsHeap }: Allowance): number => megabytes + (limitsHeap ? 200 : 0);
