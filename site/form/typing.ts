// Turns the edits that the browser makes in a field into drafts of our undo history.

import { show } from "./actions.ts";
import { box, type Field, mineField } from "./fields.ts";
import { fromText } from "./input.ts";
import { currentHistory, shownDraft } from "./state.ts";
import { add, amend, type Draft, type UndoHistory, withInput } from "./undo-history.ts";

/** The kinds of edit, by their `inputType`, of which Undo takes back a whole run at once. */
const KINDS_THAT_RUN_ON = ["insertText", "deleteContentBackward", "deleteContentForward"];

/** An edit that the browser is about to make. */
interface Edit {
  kind?: string;
  boxCaretBefore?: number;
  /** It replaces no selection, so it only adds text or takes a character away. */
  isAtCaret?: boolean;
  /** It changes the draft that is shown, and makes no new one. */
  runsOn?: boolean;
}

interface FinishedEdit {
  field: Field;
  kind: string | undefined;
  caretAfter: number | null;
  historyAfter: UndoHistory;
}

let current: Edit = {};
let previous: FinishedEdit | undefined;

export function listenForTyping(): void {
  for (const field of [box, mineField]) {
    // A Hangul syllable replaces itself with each key, so only its start begins an edit.
    field.addEventListener("compositionstart", () => beginEdit(field, "insertText"));
    field.onbeforeinput = ({ isComposing, inputType }) => {
      if (!isComposing) beginEdit(field, inputType);
    };
    field.addEventListener("input", () => finishEdit(field));
  }
}

function beginEdit(field: Field, kind: string): void {
  const isAtCaret = field.selectionStart === field.selectionEnd;
  const runsOn = isAtCaret && continuesPrevious(field, kind);
  current = { kind, boxCaretBefore: box.selectionEnd, isAtCaret, runsOn };
}

/** Whether an edit goes on in the same way, from where the last one ended. */
function continuesPrevious(field: Field, kind: string): boolean {
  if (previous?.field !== field || previous.caretAfter !== field.selectionEnd) return false;
  // Enter starts a run, and the line that is then typed belongs to it.
  const kindOfRun = previous.kind === "insertLineBreak" ? "insertText" : previous.kind;
  return kind === kindOfRun && KINDS_THAT_RUN_ON.includes(kind);
}

function finishEdit(field: Field): void {
  const history = currentHistory();
  const draft = draftFrom(field);
  const hasRunEnded = history !== previous?.historyAfter;
  if (current.runsOn && !hasRunEnded) {
    show(amend(history, draft));
  } else {
    const withCaret = amend(history, { ...shownDraft(), caret: current.boxCaretBefore });
    show(add(withCaret, draft, { isInterim: current.isAtCaret }));
  }
  previous = { field, kind: current.kind, caretAfter: field.selectionEnd, historyAfter: currentHistory() };
  // For the next keys of a syllable, which begin no edit.
  current = { kind: current.kind, runsOn: true };
}

function draftFrom(field: Field): Draft {
  if (field === mineField) return { ...shownDraft(), mine: mineField.value, isAnswered: false };
  return { ...withInput(shownDraft(), fromText(box.value)), caret: box.selectionEnd };
}
