// All that the form knows. The page is drawn from it.

import type { ProblemName } from "@dice-and-lines/core";
import { problems } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import type { Choice } from "./pictures/picture.ts";
import type { Solved } from "./solve-here.ts";
import { type Draft, EMPTY, type UndoHistory } from "./undo-history.ts";

interface State {
  problem: ProblemName;
  histories: Record<string, UndoHistory>;
  isBusy?: boolean;
  /** Always that of the draft shown: any change takes it away. */
  outcome?: Solved & { choice: Choice };
  /** What went wrong, other than an input that was refused. */
  fault?: Wording;
}

export const state: State = {
  problem: problems[0].name,
  histories: Object.fromEntries(problems.map(({ name }) => [name, EMPTY])),
};

export function shownDraft(problem: string = state.problem): Draft {
  const { drafts, at } = state.histories[problem];
  return drafts[at];
}
