// What the user can do. Each action changes the state, and then the record, the address and the page follow.

import { currentLang } from "../shared/language.ts";
import { readAddress, writeAddress } from "./address.ts";
import { draw } from "./draw.ts";
import { fromFile, type Input } from "./input.ts";
import { readRecord, writeRecord } from "./record.ts";
import { revealOutcome } from "./reveal.ts";
import { solveDraft } from "./solving.ts";
import { shownDraft, state } from "./state.ts";
import { add, amend, type Draft, type UndoHistory, withInput } from "./undo-history.ts";
import { faultOf, say } from "./wording.ts";

/** Aborted when something newer takes the place of a solving, or of a file being read. */
let latest = new AbortController();

function update(changes: Partial<typeof state>): AbortSignal {
  latest.abort();
  latest = new AbortController();
  Object.assign(state, { isBusy: false, outcome: undefined, fault: undefined }, changes);
  writeRecord();
  writeAddress();
  draw();
  return latest.signal;
}

export const currentHistory = (): UndoHistory => state.histories[state.problem];

export function show(history: UndoHistory, problem = state.problem): void {
  update({ problem, histories: { ...state.histories, [problem]: history } });
  if (shownDraft().isAnswered) solveShown({ isAsked: false });
}

export function undoOrRedo(by: -1 | 1): void {
  const { drafts, at } = currentHistory();
  if (drafts[at + by]) show({ drafts, at: at + by });
}

/** An answer that only comes back with its draft moves neither the page nor the focus. */
export async function solveShown({ isAsked } = { isAsked: true }): Promise<void> {
  const signal = update({ isBusy: true });
  if (isAsked) revealOutcome();
  try {
    const solved = await solveDraft(state.problem, shownDraft(), currentLang(), signal);
    if (signal.aborted) return;
    const isAnswered = Boolean(solved.replies[currentLang()].result);
    state.histories[state.problem] = amend(currentHistory(), { ...shownDraft(), isAnswered });
    update({ outcome: { ...solved, choice: {} } });
  } catch (error) {
    if (signal.aborted) return;
    update({ fault: faultOf(error) });
  }
  if (isAsked) revealOutcome();
}

/** A whole new input, which is solved at once. */
export function load(input: Input, exposes?: Draft["exposes"]): void {
  const draft = { ...withInput(shownDraft(), input), exposes };
  const isRepeat = draft.content === shownDraft().content && draft.mine === shownDraft().mine;
  show(isRepeat ? amend(currentHistory(), draft) : add(currentHistory(), draft));
  solveShown();
}

export async function openFile(file: File): Promise<void> {
  const signal = update({});
  const input = await fromFile(file).catch(faultOf);
  if (signal.aborted) return;
  if (input && "content" in input) return load(input);
  update({ fault: input ?? say.notText });
  revealOutcome();
}

/** Whenever the page is shown: a first visit, a reload, Back, Forward, or a link opened in this tab. */
export function arrive(): void {
  const before = shownDraft();
  readRecord();
  const address = readAddress();
  const { id, mine } = shownDraft();
  if (address === "damaged") {
    update({ fault: say.damagedLink });
    revealOutcome();
  } else if (state.outcome && id === before.id && mine === before.mine) update({ outcome: state.outcome });
  else if (address === "link") solveShown();
  else show(currentHistory());
}
