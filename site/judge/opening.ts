// The ways in which a whole program reaches the box: a file, or a paste outside it.

import { onFileGiven } from "../shared/files.ts";
import { replaceProgram } from "./editor.ts";
import { cannotWork } from "./running/wording.ts";
import { show, work } from "./state.ts";
import { inWorker } from "./tasks.ts";
import { say } from "./wording.ts";
import { MAX_PROGRAM_LENGTH } from "./work.ts";

async function openFile(file: File): Promise<void> {
  if (file.size > MAX_PROGRAM_LENGTH) return show({ refusal: say.tooLong });
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const source = await inWorker((tasks) => tasks.decodeSource(bytes));
    const isBinary = source.includes("\0");
    if (isBinary) show({ refusal: say.cannotRead });
    else replaceProgram(source);
  } catch (error) {
    // A dropped folder gives a DOMException.
    show({ refusal: error instanceof DOMException ? say.cannotRead : cannotWork });
  }
}

function takeStrayPaste({ target, clipboardData, defaultPrevented }: ClipboardEvent): void {
  const isForABox = defaultPrevented || target instanceof HTMLTextAreaElement;
  // It never takes the place of a program.
  if (isForABox || work.editor.doc.trim()) return;
  replaceProgram(clipboardData?.getData("text/plain") ?? "");
}

export function listenForPrograms(): void {
  onFileGiven(openFile);
  document.addEventListener("paste", takeStrayPaste);
}
