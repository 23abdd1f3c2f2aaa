// What one run comes to.

import { countOf, type Problem, type Rows } from "@dice-and-lines/core/problems";
import { MAX_SHOWN_ROWS } from "./limits.ts";
import type { Run } from "./program.ts";

export type Verdict =
  "passed" | "wrong-answer" | "crash" | "too-slow" | "too-much-memory" | "cannot-run" | "undecided";

/** One input, and what the program made of it. */
export interface Trial {
  rows: Rows;
  count: number;
  expected: number;
  run: Run;
  verdict: Verdict;
  /** What it seems to give as its answer, whatever else it prints. NaN if there is no such number. */
  printed: number;
}

/** `megabytes` is the peak that proves too much memory. */
export function trialOf(problem: Problem, rows: Rows, run: Run, megabytes = Infinity): Trial {
  const expected = problem.solve(rows);
  const verdict = verdictOf(run, expected, megabytes);
  return { rows, count: countOf(problem, rows), expected, run, verdict, printed: printedBy(run) };
}

function verdictOf({ ending, output, memoryMB = 0 }: Run, expected: number, megabytes: number): Verdict {
  if (ending === "cannot-run" || ending === "undecided") return ending;
  if (ending === "out-of-memory" || memoryMB > megabytes) return "too-much-memory";
  if (ending === "timed-out") return "too-slow";
  if (ending === "crashed") return "crash";
  return ending === "finished" && output.trim() === String(expected) ? "passed" : "wrong-answer";
}

/** The numbers in a text, in any notation. */
export function numbersIn(text: string): string[] {
  return text.match(/-?\d+(,\d{3}(?!\d))*(\.\d+)?(e[+-]?\d+)?/gi) ?? [];
}

const numberFrom = (text = "none"): number => Number(text.replaceAll(",", ""));

/** The last integer that has a line to itself, or else the last number. */
function printedBy({ ending, output }: Run): number {
  if (ending !== "finished") return Number.NaN;
  return numberFrom((output.match(/^-?\d+(?= *$)/gm) ?? numbersIn(output)).at(-1));
}

/** Whether the right number is somewhere in the output. It may be there by chance, as in a debug line. */
export function holdsAnswer({ run, expected }: Trial): boolean {
  return run.ending === "finished" && numbersIn(run.output).some((text) => numberFrom(text) === expected);
}

/** Whether its answer is right. Stray output fails a case, but must not hide what else is wrong. */
export function isRight({ printed, expected, verdict }: Trial): boolean {
  return printed === expected && verdict !== "too-much-memory";
}

/** A wrong answer or a crash, which a busy machine does not cause. */
export function isFault({ verdict }: Trial): boolean {
  return verdict === "wrong-answer" || verdict === "crash";
}

/** A run that was stopped says nothing of the program's answer. */
export function cameToItsEnd(trial: Trial): boolean {
  return (trial.verdict === "passed" || isFault(trial)) && trial.run.ending !== "flooded";
}

export function blamesInput({ verdict }: Trial): boolean {
  return verdict !== "passed" && verdict !== "cannot-run" && verdict !== "undecided";
}

export const neverEnded = ({ verdict, count }: Trial): boolean =>
  verdict === "too-slow" && count <= MAX_SHOWN_ROWS;
