// One problem's undo history. Every change is a step in it, and the browser's own history is never used.

import type { MistakeCode } from "@dice-and-lines/core";
import { fromText, type Input } from "./input.ts";

/** Undo has this many steps, and behind them this many inputs as they were when they were replaced. */
const MAX_STEPS = 100;
const MAX_REPLACED = 50;

export interface Draft extends Input {
  mine: string;
  /** Tells apart the share links opened, and passes to each later draft. Before any link it is 0. */
  link: number;
  /** Its answer is shown whenever it is, and `mine` has had its verdict. */
  isAnswered?: boolean;
  /** The next draft only added to it, or took a character away. */
  isInterim?: boolean;
  /** The mistake that this input was loaded to show. */
  exposes?: MistakeCode;
  /** It stands in for an input that was too large to keep through a reload. */
  isLost?: boolean;
}

export interface UndoHistory {
  drafts: Draft[];
  /** Which of them is shown. */
  at: number;
}

export const EMPTY: UndoHistory = { drafts: [{ ...fromText(""), mine: "", link: 0 }], at: 0 };

/** Undo then brings back the draft that was shown. Unlike in an editor, what was undone before is kept too. */
export function add({ drafts, at }: UndoHistory, draft: Draft, isInterim = false): UndoHistory {
  const shown = drafts[at];
  const others = drafts.filter((each) => each !== shown && each !== draft);
  const earlier = [...others, { ...shown, isInterim }]
    .filter((each, index) => !each.isInterim || index > others.length - MAX_STEPS)
    .slice(-MAX_STEPS - MAX_REPLACED);
  return { drafts: [...earlier, draft], at: earlier.length };
}

/** Changes the draft that is shown, and makes no step. */
export function amend({ drafts, at }: UndoHistory, draft: Draft): UndoHistory {
  return { drafts: drafts.with(at, draft), at };
}

/** Shows the latest draft that passes the test, unless the one shown passes. */
export function returnTo(history: UndoHistory, test: (draft: Draft) => boolean): UndoHistory | undefined {
  if (test(history.drafts[history.at])) return history;
  const draft = history.drafts.findLast(test);
  return draft && add(history, draft);
}

/** What follows a draft when its input changes. My answer stays, unless it was checked against the old input. */
export function withInput({ mine, link, isAnswered }: Draft, input: Input): Draft {
  return { mine: isAnswered ? "" : mine, link, ...input };
}
