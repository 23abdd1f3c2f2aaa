// Mends three things that a browser does wrong when it edits the program's box by itself.

import type { EditorView } from "@codemirror/view";
import { byId } from "../shared/dom.ts";

/** Handles `beforeinput`. Returns true where the browser must not make the change. */
export function takeOverInput({ inputType, data }: InputEvent, view: EditorView): boolean {
  // Its Undo is for the whole page, so it would go on here from another box.
  if (inputType.startsWith("history")) return !view.hasFocus;

  const selection = getSelection()?.getRangeAt(0);
  if (!data || !selection) return false;
  const isPlainTyping = selection.collapsed && !data.includes("\n");
  if (isPlainTyping) return false;

  // It copies the colour of replaced text into a style attribute, which the policy forbids.
  byId("editor").classList.add("colourless");
  if (inputType !== "insertText") return false;

  // It garbles a long text that a script types.
  const from = view.posAtDOM(selection.startContainer, selection.startOffset);
  const to = view.posAtDOM(selection.endContainer, selection.endOffset);
  const insert = view.state.toText(data);
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    userEvent: "input",
  });
  return true;
}

export function restoreColours(): void {
  byId("editor").classList.remove("colourless");
}
