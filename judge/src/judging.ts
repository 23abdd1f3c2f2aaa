import type { Rows } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import type { Case } from "./cases.ts";

/** A possible cause of a failure: a known mistake, or a clue. */
export interface Cause {
  code: string;
  /** It never gives the edit away. */
  message: Wording;
  /** Counted from 1 in the user's own file. */
  line?: number;
  /** For `one-edit`: the new text at `line`, which is empty for a line removed, and two lines for a swap. */
  edit?: string;
  /** For `one-edit`: the whole program with that edit. */
  editedSource?: string;
}

/** A mistake, and what a program with it prints. */
export interface Slip extends Cause {
  prints(rows: Rows): number;
}

/** One change to an input. If the program is right after it, `message` says so. */
export interface Cure extends Cause {
  /** The same rows where there is nothing to change, and nothing where the statement forbids the change. */
  apply(rows: Rows): Rows | undefined;
  /** It cures many mistakes, so it is the last resort. */
  isBroad?: boolean;
  /** It is for a program that no short input breaks, which the other cures would cure only by chance. */
  isForLongInputs?: boolean;
}

/** The same input written in another way. If the program is right on `rows`, `message` says so. */
export interface Rewriting extends Cause {
  rows: Rows;
}

/** The number that a program printed for some rows; NaN for any other output. */
export interface Answer {
  rows: Rows;
  printed: number;
}

/** What the judge needs from a problem's folder. */
export interface Judging {
  /** Small inputs that no random one is sure to hit. */
  edgeCases(): Omit<Case, "isFullSize">[];
  /** The shapes that are also sent at full size. */
  fullSizeShapes: string[];
  /** The counts of each shape that are sent after a failure, to tell its cause from a coincidence. */
  probes: Record<string, number[]>;
  /** Allowed inputs with as many rows but smaller numbers, for shrinking a failing input. */
  simplify?(rows: Rows): Rows[];
  /** The narrowest first: only the first one that works is reported. */
  cures?(): Cure[];
  /** The narrowest first, as with cures. */
  rewritings?(rows: Rows): Rewriting[];
  /** A clue in the numbers that the program printed. */
  clueIn?(answers: Answer[]): Cause | undefined;
}
