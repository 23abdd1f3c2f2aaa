// All that the form knows. The page is drawn from it.

import type { ProblemName } from "@dice-and-lines/core";
import { problems } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import { currentLang } from "../shared/language.ts";
import type { Choice } from "./pictures/picture.ts";
import type { Reply, Solved } from "./solve-here.ts";
import { type Draft, EMPTY, type UndoHistory } from "./undo-history.ts";

export interface Outcome extends Solved {
  choice: Choice;
}

export interface State {
  problem: ProblemName;
  /** One for each problem, under its name. */
  histories: Record<string, UndoHistory>;
  isBusy?: boolean;
  /** Always that of the draft shown: any change takes it away. */
  outcome?: Outcome;
  /** What went wrong, other than an input that was refused. */
  fault?: Wording;
}

export const state: State = {
  problem: problems[0].name,
  histories: Object.fromEntries(problems.map(({ name }) => [name, EMPTY])),
};

export function currentHistory(): UndoHistory {
  return state.histories[state.problem];
}

export function shownDraft(problem = state.problem): Draft {
  const { drafts, at } = state.histories[problem];
  return drafts[at];
}

/** For each problem, the draft that is shown when it is chosen. */
export function shownDrafts(): Draft[] {
  return problems.map(({ name }) => shownDraft(name));
}

export function shownReply(): Reply | undefined {
  return state.outcome?.replies[currentLang()];
}
