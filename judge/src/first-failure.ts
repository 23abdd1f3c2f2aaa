// Runs the cases in order, until one fails.

import type { Case } from "./cases.ts";
import type { Trials } from "./trials.ts";
import { blamesInput, isFault, type Trial } from "./verdict.ts";

/** How far the program got in the list of cases. */
export interface Outcome {
  cases: Case[];
  passed: number;
  /** The runs that had the machine to themselves. */
  timings: { seconds: number; count: number; of: Case }[];
  memoryMB: number | null;
  failed?: Trial;
  /** A command failed beside its other runs but not alone, so every case was run again, alone. */
  isRestarted?: boolean;
}

/** A run that is alone may grow this far, so that its real peak can be reported. */
const RUNAWAY_MEGABYTES = 1024;

/** Carries `outcome` on through its cases. `onCase` is called before each. */
export async function runCases(trials: Trials, outcome: Outcome, onCase: () => void): Promise<void> {
  const { setup } = trials;
  const { cases } = outcome;
  const record = (trial: Trial, isAlone: boolean): void => {
    const { seconds, memoryMB } = trial.run;
    if (memoryMB !== undefined) outcome.memoryMB = Math.max(outcome.memoryMB ?? 0, memoryMB);
    if (isAlone) outcome.timings.push({ seconds, count: trial.count, of: cases[outcome.passed] });
    if (trial.verdict !== "passed") outcome.failed = trial;
    else if (++outcome.passed < cases.length) onCase();
  };

  onCase();
  while (outcome.passed < cases.length && !outcome.failed) {
    // The first case is alone too: it shows whether the program runs at all.
    const [next, ...rest] = cases.slice(outcome.passed);
    const company = outcome.passed === 0 || next.isFullSize ? [] : rest.filter((one) => !one.isFullSize);
    const isAlone = company.length === 0 || setup.sideBySide === 1;
    // A small case is soon cut short, so that an endless loop is waited out only once.
    const seconds = next.isFullSize ? undefined : 2 * trials.briefSeconds;
    const inputs = [next, ...company].map(({ makeRows }) => makeRows());
    let first: Trial | undefined;
    for await (const trial of trials.runEach(inputs, seconds)) {
      first = trial.verdict === "passed" ? undefined : trial;
      if (first) break;
      record(trial, isAlone);
    }
    if (!first) continue;

    // Where time is not judged the limit is so long that waiting it out again would prove nothing.
    const isEndless = first.verdict === "too-slow" && next.isFullSize && !setup.limits.isTimed;
    const megabytes = setup.limits.megabytes && RUNAWAY_MEGABYTES;
    const again = blamesInput(first) && !isEndless ? await trials.run(first.rows, { megabytes }) : first;
    const isSame = again.verdict === first.verdict && again.run.output === first.run.output;
    if (!isAlone && !setup.program.language && isFault(first) && !isSame) {
      // A command may write a file that its other runs also use. It gets a fresh start, one run at a time.
      setup.sideBySide = 1;
      trials.seen = [];
      Object.assign(outcome, { passed: 0, isRestarted: true });
    } else if (outcome.passed === 0 && [first, again].every(crashedBeforeReading)) {
      record({ ...again, verdict: "cannot-run" }, true);
    } else {
      // A busy machine excuses a slow run, but never a wrong one.
      record(isFault(first) && !isFault(again) ? first : again, true);
    }
  }
}

function crashedBeforeReading({ verdict, run }: Trial): boolean {
  return verdict === "crash" && run.hasRead === false;
}

export function slowestOf({ timings }: Outcome): Outcome["timings"][number] | undefined {
  return timings.toSorted((a, b) => b.seconds - a.seconds)[0];
}

/** Linear programs stay within this factor, although large inputs miss the cache and small ones start cold. */
const UNEVEN = 3;

/** Whether the last case took about as long for each row as the slowest of the smaller shapes. */
export function growsEvenly({ timings }: Outcome, startSeconds: number): boolean {
  const perRow = timings
    .filter(({ of }) => of.isFullSize)
    .map((one) => (one.seconds - startSeconds) / one.count);
  const [smaller, last] = [Math.max(...perRow.slice(0, -1)), Number(perRow.at(-1))];
  return smaller <= UNEVEN * last && last <= UNEVEN * smaller;
}
