// Finds the copies of a program that pass every small case in a sifter: with one edit, or else with two.

import { countOf, formatInput, type Language, type Rows } from "@dice-and-lines/core/problems";
import { MAX_SHOWN_ROWS } from "../limits.ts";
import type { Runner } from "../program.ts";
import { isRight } from "../verdict.ts";
import { areApart, type Edit } from "./edit.ts";
import { javaSifter } from "./sifters/java.ts";
import { nativeSifter } from "./sifters/native.ts";
import { scriptSifter } from "./sifters/scripts.ts";
import type { Copy, Parts, Sifter } from "./sifters/sifter.ts";
import type { SiftCase } from "./sifting.ts";

const SIFTERS: Record<Language, (parts: Parts) => Promise<Sifter | undefined>> = {
  c: nativeSifter,
  cpp: nativeSifter,
  java: javaSifter,
  python: scriptSifter,
  javascript: scriptSifter,
};

/** The sifter's own time for one edit, and again for two. It is not the clock's, so a busy machine loses no line. */
const SECONDS = 10;
/** A program may fill a large array before it starts. It gets the first of these that it needs. */
const SPARE_STEPS = [20_000, 200_000, 10_000_000];
const STEPS_PER_ROW = 10_000;
/** So many cases that passed, and so many that failed, tell which edits are half of the way. */
const TELLING_CASES = 10;
const MAX_HALVES_COMPARED = 50;
const MAX_FIRST_HALVES = 3;
/** The first halves take turns, each with so many of the other edits. */
const EDITS_IN_A_TURN = 200;

/** An edit that mends the smallest failing input, and the case that it then fails. */
interface Half {
  edit: Edit;
  failed: SiftCase;
}

export class Candidates {
  private secondsUsed = 0;
  private spareSteps = SPARE_STEPS[0];
  private readonly halves: Half[] = [];

  constructor(
    private readonly parts: Parts,
    private readonly onShare: (share: number) => void,
  ) {}

  /** Gives the likeliest first. Each is still to be confirmed by real runs. */
  async *passingCopies(smallest: Rows, small: Rows[]): AsyncGenerator<Copy> {
    const sifter = await SIFTERS[this.parts.language]({
      ...this.parts,
      build: (source) => this.timedBuild(source),
    });
    if (!sifter) return;
    this.spareSteps = await this.stepsNeeded(sifter);
    // A fault that depends on chance may not show in this build, and then any edit would seem to mend it.
    if (await this.passesUnedited(sifter, this.caseOf(smallest))) return;

    const cases = [smallest, ...small].map((rows) => this.caseOf(rows));
    yield* this.withOneEdit(sifter, cases);
    yield* this.withTwoEdits(sifter, cases);
  }

  private async *withOneEdit(sifter: Sifter, cases: SiftCase[]): AsyncGenerator<Copy> {
    this.secondsUsed = 0;
    const copies = sifter.edits.map((edit) => [edit]);
    for await (const { copy, marks } of this.sift(sifter, copies, cases)) {
      if (isPassed(marks)) yield copy;
      else if (marks.startsWith("1")) this.halves.push({ edit: copy[0], failed: cases[marks.length - 1] });
    }
  }

  private async *withTwoEdits(sifter: Sifter, cases: SiftCase[]): AsyncGenerator<Copy> {
    this.secondsUsed = 0;
    const halves = await this.bestHalves(sifter);
    for (let done = 0; done < sifter.edits.length; done += EDITS_IN_A_TURN) {
      for (const { edit, failed } of halves) {
        const others = sifter.edits
          .slice(done, done + EDITS_IN_A_TURN)
          .filter((other) => areApart(edit, other));
        const copies = others.map((other) => [edit, other]);
        for await (const { copy, marks } of this.sift(sifter, copies, [failed, ...cases])) {
          if (isPassed(marks)) yield copy;
        }
      }
    }
  }

  /** Those that pass the most cases. One may break a case that passed, since two faults can cancel out. */
  private async bestHalves(sifter: Sifter): Promise<Half[]> {
    const { passed, failed } = this.shortInputs();
    const cases = [...passed, ...failed].map((rows) => ({ ...this.caseOf(rows), isRequired: false }));
    const halves = this.halves.slice(0, MAX_HALVES_COMPARED);
    const copies = halves.map(({ edit }) => [edit]);
    // Edits with the same marks most likely do the same, so the first stands for all.
    const byMarks = new Map<string, Half>();
    for await (const { copy, marks } of this.sift(sifter, copies, cases)) {
      if (!byMarks.has(marks)) byMarks.set(marks, halves[copies.indexOf(copy)]);
    }
    const better = [...byMarks].filter(([marks]) => passesIn(marks) >= passed.length);
    const bestFirst = better.sort(([a], [b]) => passesIn(b) - passesIn(a));
    return bestFirst.slice(0, MAX_FIRST_HALVES).map(([, half]) => half);
  }

  /** Goes on until the time is up. */
  private async *sift(
    sifter: Sifter,
    copies: Copy[],
    cases: SiftCase[],
  ): AsyncGenerator<{ copy: Copy; marks: string }> {
    let done = 0;
    while (done < copies.length && this.secondsUsed < SECONDS) {
      this.onShare(Math.max(done / sifter.edits.length, this.secondsUsed / SECONDS));
      const batch = await sifter.sift(copies.slice(done), cases);
      if (batch.length === 0) batch.push("0");
      for (const marks of batch) yield { copy: copies[done++], marks };
    }
  }

  private async timedBuild(source: string): Promise<Runner> {
    const runner = await this.parts.build(source);
    return async (input, request) => {
      const run = await runner(input, request);
      this.secondsUsed += run.seconds;
      return run;
    };
  }

  private async stepsNeeded(sifter: Sifter): Promise<number> {
    const [rows] = this.shortInputs().passed;
    if (!rows) return SPARE_STEPS[1];
    for (const steps of SPARE_STEPS) {
      this.spareSteps = steps;
      if (await this.passesUnedited(sifter, this.caseOf(rows))) return steps;
    }
    return SPARE_STEPS[1];
  }

  private async passesUnedited(sifter: Sifter, sifted: SiftCase): Promise<boolean> {
    const [marks] = await sifter.sift([[]], [sifted]);
    return marks === "1";
  }

  /** Short inputs that the program has been run on. The longer ones come first, since they tell more. */
  private shortInputs(): { passed: Rows[]; failed: Rows[] } {
    const short = this.parts.trials.seen.filter(({ count }) => count <= MAX_SHOWN_ROWS);
    const longestFirst = short.toSorted((a, b) => b.count - a.count);
    const some = (wasRight: boolean): Rows[] => {
      const trials = longestFirst.filter((trial) => isRight(trial) === wasRight);
      const stride = Math.ceil(trials.length / TELLING_CASES);
      return trials.filter((_, index) => index % stride === 0).map(({ rows }) => rows);
    };
    return { passed: some(true), failed: some(false) };
  }

  private caseOf(rows: Rows): SiftCase {
    const { problem } = this.parts.trials;
    const count = countOf(problem, rows);
    // Counting is slow, and a copy that gets to the long cases has ended on many short ones.
    const steps = count > MAX_SHOWN_ROWS ? 0 : this.spareSteps + STEPS_PER_ROW * count;
    return {
      input: formatInput(problem, rows),
      answer: String(problem.solve(rows)),
      steps,
      isRequired: true,
    };
  }
}

const isPassed = (marks: string): boolean => !marks.includes("0");
const passesIn = (marks: string): number => marks.replaceAll("0", "").length;
