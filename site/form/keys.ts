// The keys that work anywhere on the form.

import { undoCommandOf } from "../shared/undo-keys.ts";
import { solveAndReveal, undoOrRedo } from "./actions.ts";

export function listenForKeys(): void {
  document.addEventListener("keydown", (event) => {
    const undoCommand = undoCommandOf(event);
    if (undoCommand) {
      event.preventDefault();
      undoOrRedo(undoCommand);
    } else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      solveAndReveal();
    }
  });

  // The browser's own Undo and Redo, from a menu or a gesture, move in our history too.
  document.addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    undoOrRedo(event.inputType === "historyUndo" ? "undo" : "redo");
  });
}
