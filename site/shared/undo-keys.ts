// The keys for Undo and Redo, which are the same on both pages.

export type UndoCommand = "undo" | "redo";

const ONE_ASCII_CHARACTER = /^[ -~]$/;

/** Ctrl/⌘ + Z is Undo. With Shift it is Redo, and so is Ctrl/⌘ + Y. */
export function undoCommandOf(event: KeyboardEvent): UndoCommand | undefined {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  // A key that ends a Hangul syllable can arrive twice: while it is composed, and again after.
  if (!isShortcut || event.isComposing) return undefined;

  const letter = latinLetterOf(event);
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  if (letter === "y") return "redo";
  return undefined;
}

/** For Z, a Korean layout gives "ㅋ" and its IME "Process". The key's place on the keyboard then tells the letter. */
function latinLetterOf({ key, code }: KeyboardEvent): string {
  const letter = ONE_ASCII_CHARACTER.test(key) ? key : code.replace("Key", "");
  return letter.toLowerCase();
}
