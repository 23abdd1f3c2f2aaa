// Runs the cases in order, until one fails.

import type { Case } from "./cases.ts";
import type { Findings } from "./findings.ts";
import type { Trials } from "./trials.ts";
import { blamesInput, isFault, type Trial } from "./verdict.ts";

/** A run that is alone may grow this far, so that its real peak can be reported. */
const RUNAWAY_MEGABYTES = 1024;

/** Carries `findings` on through its cases. `onCase` is called before each. */
export async function runCases(trials: Trials, findings: Findings, onCase: () => void): Promise<void> {
  const { cases, limits, program } = findings;
  const record = (trial: Trial, isAlone: boolean): void => {
    const { seconds, memoryMB } = trial.run;
    if (memoryMB !== undefined) findings.memoryMB = Math.max(findings.memoryMB ?? 0, memoryMB);
    if (isAlone) findings.timings.push({ seconds, count: trial.count, of: cases[findings.passed] });
    if (trial.verdict !== "passed") findings.first = findings.smallest = trial;
    else if (++findings.passed < cases.length) onCase();
  };

  onCase();
  while (findings.passed < cases.length && !findings.first) {
    // The first case is alone too: it shows whether the program runs at all.
    const [next, ...rest] = cases.slice(findings.passed);
    const company = findings.passed === 0 ? [] : rest.filter((one) => !one.isFullSize === !next.isFullSize);
    const isAlone = company.length === 0 || trials.options.sideBySide === 1;
    // A small case is soon cut short, so that an endless loop is waited out only once.
    const seconds = next.isFullSize ? undefined : 2 * trials.briefSeconds;
    const inputs = [next, ...company].map(({ makeRows }) => makeRows());
    let first: Trial | undefined;
    let slowest: [Trial, Case] | undefined;
    for await (const trial of trials.runEach(inputs, seconds)) {
      first = trial.verdict === "passed" ? undefined : trial;
      if (first) break;
      if (trial.run.seconds >= (slowest?.[0].run.seconds ?? 0)) slowest = [trial, cases[findings.passed]];
      record(trial, isAlone);
    }
    if (slowest && !first && !isAlone && next.isFullSize) {
      // Runs that share a machine slow each other down, so the slowest is timed again.
      const [{ rows, count, run }, of] = slowest;
      const alone = await trials.run(rows);
      findings.timings.push({ seconds: Math.min(run.seconds, alone.run.seconds), count, of });
    }
    if (!first) continue;

    // Where time is not judged the limit is so long that waiting it out again would prove nothing.
    const isEndless = first.verdict === "too-slow" && next.isFullSize && !limits.isTimed;
    const megabytes = limits.megabytes && RUNAWAY_MEGABYTES;
    const again = blamesInput(first) && !isEndless ? await trials.run(first.rows, { megabytes }) : first;
    const isSame = again.verdict === first.verdict && again.run.output === first.run.output;
    if (!isAlone && !program.language && isFault(first) && !isSame) {
      // A command may write a file that its other runs also use. It gets a fresh start, one run at a time.
      trials.options.sideBySide = 1;
      trials.seen = [];
      Object.assign(findings, { passed: 0, isRestarted: true });
    } else if (findings.passed === 0 && [first, again].every(crashedBeforeReading)) {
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

/** Linear programs stay within this factor, although large inputs miss the cache and small ones start cold. */
const UNEVEN = 3;

/** Whether the last case took about as long for each row as the slowest of the smaller shapes. */
export function growsEvenly({ timings }: Findings, startSeconds: number): boolean {
  const perRow = timings
    .filter(({ of }) => of.isFullSize)
    .map((one) => (one.seconds - startSeconds) / one.count);
  const [smaller, last] = [Math.max(...perRow.slice(0, -1)), Number(perRow.at(-1))];
  return smaller <= UNEVEN * last && last <= UNEVEN * smaller;
}
