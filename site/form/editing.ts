// Turns typing and pasting into steps of our undo history, and keeps the browser's own history out.

import { undoCommandOf } from "../shared/undo-keys.ts";
import { currentHistory, load, show, undoOrRedo } from "./actions.ts";
import { box, mineField } from "./draw.ts";
import { fromText } from "./input.ts";
import { shownDraft } from "./state.ts";
import { add, amend, type UndoHistory, withInput } from "./undo-history.ts";

/** Chromium takes what a keyboard inserts line by line, and lays out the whole box after each. */
const MAX_INSERTED_LINES = 50;

/** Keys make one step for as long as each goes on, in the same way, from where the last one ended. */
function recordEdits(field: typeof box | typeof mineField): void {
  let last: { history?: UndoHistory; kind?: string; caret?: number | null } = {};
  let goesOn = false;
  let hasSelection = false;
  const begin = (kind: string): void => {
    hasSelection = field.selectionStart !== field.selectionEnd;
    const isNext = last.history === currentHistory() && last.caret === field.selectionEnd;
    goesOn = isNext && !hasSelection && kind === last.kind && /^(insertText|deleteContent)/.test(kind);
    last = { kind: kind === "insertLineBreak" ? "insertText" : kind };
  };
  // A Hangul syllable replaces itself with each key, so only its start counts.
  field.addEventListener("compositionstart", () => begin("insertText"));
  field.onbeforeinput = ({ isComposing, inputType }) => {
    if (!isComposing) begin(inputType);
  };
  field.addEventListener("input", () => {
    const shown = shownDraft();
    const draft =
      field === box
        ? withInput(shown, fromText(box.value))
        : { ...shown, mine: field.value, isAnswered: false };
    show(goesOn ? amend(currentHistory(), draft) : add(currentHistory(), draft, !hasSelection));
    last = { ...last, history: currentHistory(), caret: field.selectionEnd };
    goesOn = true;
  });
}

/** Takes the text in the browser's place, where the browser would need seconds. */
function insertIfSlow(event: Event, text: string, isSlow = false): void {
  const [before, after] = [box.value.slice(0, box.selectionStart), box.value.slice(box.selectionEnd)];
  const joined = fromText(before + text + after);
  if (!joined.held && !isSlow) return;
  event.preventDefault();
  // What is too large for the box by itself is a new input. Only its count may have been typed first.
  const count = /^\s*\d+\s*$/.test(before + after) && before.trim() ? `${before.trim()}\n` : "";
  if (joined.held) load(fromText(text).held ? fromText(count + text) : joined);
  else show(add(currentHistory(), withInput(shownDraft(), joined)));
}

export function listenForEdits(): void {
  for (const field of [box, mineField]) recordEdits(field);
  document.addEventListener("beforeinput", (event) => {
    const { target, cancelable, data, inputType } = event;
    // From a menu or a gesture.
    if (inputType.startsWith("history")) {
      event.preventDefault();
      undoOrRedo(inputType === "historyUndo" ? -1 : 1);
    }
    // Text also arrives by dragging, and from keyboards that insert their clipboard without a paste event.
    if (target !== box || !cancelable || !data) return;
    insertIfSlow(event, data, inputType === "insertText" && data.split("\n").length > MAX_INSERTED_LINES);
  });

  document.addEventListener("keydown", (event) => {
    const command = undoCommandOf(event);
    if (!command) return;
    event.preventDefault();
    undoOrRedo(command === "undo" ? -1 : 1);
  });

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (document.activeElement === box) return insertIfSlow(event, text);
    // Anywhere else a paste is a new input, unless it can be meant for My answer.
    const isForMine = document.activeElement === mineField && !(box.hidden && text.trim().includes("\n"));
    if (isForMine || !text.trim()) return;
    event.preventDefault();
    load(fromText(text));
  });
}
