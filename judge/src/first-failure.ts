// Runs the cases in order, until one fails.

import type { Case } from "./cases.ts";
import type { Findings, Timing } from "./findings.ts";
import type { Trials } from "./trials.ts";
import { blamesInput, isWrongOrCrashed, type Trial } from "./verdict.ts";

/** A run that is alone may grow this far, so that its real peak can be reported. */
const RUNAWAY_MEGABYTES = 1024;
/** Linear programs stay within this factor, although large inputs miss the cache and small ones start cold. */
const UNEVEN = 3;

/** Cases that are started together. */
interface Batch {
  cases: Case[];
  isFullSize: boolean;
  /** Whether each of its runs has the machine to itself. */
  isAlone: boolean;
}

export class CaseRunner {
  /** `onCase` is called before each case. */
  constructor(
    private readonly trials: Trials,
    private readonly findings: Findings,
    private readonly onCase: () => void,
  ) {}

  /** The cases run in order, so the number that have passed is also the index of the next. */
  private get nextCase(): Case {
    return this.findings.cases[this.findings.passed];
  }

  /** Carries the findings on through the cases that have not passed yet. */
  async runUntilFailure(): Promise<void> {
    const { findings } = this;
    this.onCase();
    while (findings.passed < findings.cases.length && !findings.first) {
      const batch = this.nextBatch();
      const failing = await this.runBatch(batch);
      if (failing) await this.confirm(failing, batch);
    }
  }

  private nextBatch(): Batch {
    const { cases, passed } = this.findings;
    const isFullSize = Boolean(this.nextCase.isFullSize);
    const alike = cases.slice(passed).filter((each) => Boolean(each.isFullSize) === isFullSize);
    // The first case goes by itself: it shows whether the program runs at all.
    const together = passed === 0 ? [cases[0]] : alike;
    const isAlone = together.length === 1 || this.trials.options.sideBySide === 1;
    return { cases: together, isFullSize, isAlone };
  }

  /** Records the cases that pass, and gives the first that does not. */
  private async runBatch({ cases, isFullSize, isAlone }: Batch): Promise<Trial | undefined> {
    const inputs = cases.map(({ makeRows }) => makeRows());
    // A small case is soon cut short, so that an endless loop is waited out only once.
    const seconds = isFullSize ? undefined : 2 * this.trials.briefSeconds;
    const passes: Trial[] = [];
    for await (const trial of this.trials.runEach(inputs, seconds)) {
      if (trial.verdict !== "passed") return trial;
      passes.push(trial);
      if (isAlone) this.recordTime(trial);
      this.recordResult(trial);
    }
    if (isFullSize && !isAlone) await this.timeSlowestAlone(cases, passes);
    return undefined;
  }

  /** Runs that share a machine slow each other down. */
  private async timeSlowestAlone(cases: Case[], passes: Trial[]): Promise<void> {
    const { findings } = this;
    const times = passes.map(({ run }) => run.seconds);
    const slowest = times.indexOf(Math.max(...times));
    const alone = await this.trials.run(passes[slowest].rows);
    if (isWrongOrCrashed(alone)) {
      // It passed this case only by chance.
      this.goBackTo(cases[slowest]);
      this.recordTime(alone);
      this.recordResult(alone);
      return;
    }
    const seconds = Math.min(times[slowest], alone.run.seconds);
    findings.timings.push({ seconds, count: alone.count, of: cases[slowest] });
  }

  /** Gives a failed case a second run, and records the one that counts. */
  private async confirm(failing: Trial, batch: Batch): Promise<void> {
    const { program, passed } = this.findings;
    const again = await this.runAgainAlone(failing, batch);

    // A command may write a file that its other runs also use.
    const mayShareFiles = !program.language && !batch.isAlone;
    if (mayShareFiles && isWrongOrCrashed(failing) && !haveSameResult(failing, again)) {
      this.restartOneAtATime();
      return;
    }
    const trial = trialThatCounts({ failing, again, isFirstCase: passed === 0 });
    this.recordTime(trial);
    this.recordResult(trial);
  }

  /** Where a second run would prove nothing, it gives the first back. */
  private async runAgainAlone(failing: Trial, { isFullSize }: Batch): Promise<Trial> {
    const { limits } = this.findings;
    if (!blamesInput(failing)) return failing;
    // Where time is not judged, the limit is so long that only an endless run reaches it.
    if (failing.verdict === "too-slow" && isFullSize && !limits.isTimed) return failing;
    const megabytes = limits.megabytes === undefined ? undefined : RUNAWAY_MEGABYTES;
    return this.trials.run(failing.rows, { megabytes });
  }

  /** This case and those after it no longer count as passed. */
  private goBackTo(earlier: Case): void {
    this.findings.passed = this.findings.cases.indexOf(earlier);
  }

  /** Any run so far may have been spoilt by another, so nothing that they showed is kept. */
  private restartOneAtATime(): void {
    const { trials, findings } = this;
    trials.options.sideBySide = 1;
    trials.forget();
    this.goBackTo(findings.cases[0]);
    findings.mostRowsPassed = undefined;
    findings.timings = [];
    findings.memoryMB = undefined;
    findings.isRestarted = true;
  }

  /** For a trial of the next case that had the machine to itself. It comes before `recordResult`, which moves on. */
  private recordTime({ run, count }: Trial): void {
    this.findings.timings.push({ seconds: run.seconds, count, of: this.nextCase });
  }

  /** Takes the trial of the next case, and moves on if it passed. */
  private recordResult(trial: Trial): void {
    const { findings } = this;
    const { memoryMB } = trial.run;
    if (memoryMB !== undefined) findings.memoryMB = Math.max(findings.memoryMB ?? 0, memoryMB);
    if (trial.verdict !== "passed") {
      findings.first = trial;
      findings.smallest = trial;
      return;
    }
    findings.passed++;
    findings.mostRowsPassed = Math.max(findings.mostRowsPassed ?? 0, trial.count);
    if (findings.passed < findings.cases.length) this.onCase();
  }
}

interface TwoTrials {
  failing: Trial;
  again: Trial;
  isFirstCase: boolean;
}

function trialThatCounts({ failing, again, isFirstCase }: TwoTrials): Trial {
  const neverStarts = isFirstCase && crashedBeforeReading(failing) && crashedBeforeReading(again);
  if (neverStarts) return { ...again, verdict: "cannot-run" };
  // A busy machine excuses a slow run, but never a wrong one.
  if (isWrongOrCrashed(failing) && !isWrongOrCrashed(again)) return failing;
  return again;
}

function haveSameResult(one: Trial, other: Trial): boolean {
  return one.verdict === other.verdict && one.run.output === other.run.output;
}

function crashedBeforeReading({ verdict, run }: Trial): boolean {
  return verdict === "crash" && run.hasRead === false;
}

/** Whether the last case took about as long for each row as the slowest of the smaller shapes. */
export function growsEvenly({ timings }: Findings, startSeconds: number): boolean {
  const secondsPerRow = ({ seconds, count }: Timing): number => (seconds - startSeconds) / count;
  const paces = timings.filter(({ of }) => of.isFullSize).map(secondsPerRow);
  const ofLast = paces[paces.length - 1];
  const ofSmaller = Math.max(...paces.slice(0, -1));
  return ofSmaller <= UNEVEN * ofLast && ofLast <= UNEVEN * ofSmaller;
}
