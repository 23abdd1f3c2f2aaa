// The possible causes of a failure: suspects, which are known mistakes, and clues, which experiments give.

import type { MistakeCode } from "@dice-and-lines/core";
import { type Problem, printsTheSame, type Rows, variantsOf } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";

type ProgramClue = "reads-a-file" | "other-problem" | "ignores-input" | "extra-output" | "not-repeatable";
type LineClue = "one-edit" | "two-edits" | "warning" | "undefined-behaviour";
type SizeClue = "one-row" | "many-rows" | "never-ends" | "quadratic" | "slow-input" | "near-limit";
type DiceClue = "other-bottom" | "uneven-faces";
type CoordinatesClue = "ties" | "large-numbers" | "negative";
type SegmentsClue = "equal-starts" | "touching" | "unsorted" | "nested" | "gaps" | "overlaps";
export type ClueCode = ProgramClue | LineClue | SizeClue | DiceClue | CoordinatesClue | SegmentsClue;

export interface Cause<Code = MistakeCode | ClueCode> {
  code: Code;
  /** It never gives the edit away. */
  message: Wording;
  /** Counted from 1 in the user's own file. */
  line?: number;
  /** For `one-edit` and `two-edits`: the new text, which may be several lines or none. */
  edit?: string;
  /** How many lines the edit replaces, from `line` on. */
  replacedLines?: number;
  /** The whole program with the edit, or with both. */
  editedSource?: string;
}

export type Clue = Cause<ClueCode>;

/** The number that a program printed for some rows; NaN if it printed none, or crashed. */
export interface Answer {
  rows: Rows;
  printed: number;
}

/** The known mistakes that give every one of these answers. */
export function suspectsFor({ mistakes }: Problem, answers: Answer[]): Cause<MistakeCode>[] {
  return mistakes.flatMap((mistake) => {
    const variant = variantsOf(mistake).find((prints) =>
      answers.every(({ rows, printed }) => prints(rows) === printed),
    );
    return variant ? [{ code: mistake.code, message: printsTheSame(mistake, variant) }] : [];
  });
}

export function joined(...sentences: Wording[]): Wording {
  return { en: sentences.map(({ en }) => en).join(" "), ko: sentences.map(({ ko }) => ko).join(" ") };
}
