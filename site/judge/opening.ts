// The ways in which a whole program reaches the box: a file, or a paste outside it.

import { onFileGiven } from "../shared/files.ts";
import { replaceProgram } from "./editor.ts";
import { cannotWork } from "./running/wording.ts";
import { MAX_PROGRAM_LENGTH, show, work } from "./state.ts";
import { inWorker } from "./tasks.ts";
import { say } from "./wording.ts";

async function openFile(file: File): Promise<void> {
  if (file.size > MAX_PROGRAM_LENGTH) return show({ fault: say.tooLong });
  try {
    const source = await inWorker(async (tasks) =>
      tasks.decodeSource(new Uint8Array(await file.arrayBuffer())),
    );
    if (source.includes("\0")) show({ fault: say.cannotRead });
    else replaceProgram(source);
  } catch (error) {
    // A dropped folder gives a DOMException.
    show({ fault: error instanceof DOMException ? say.cannotRead : cannotWork(error) });
  }
}

export function listenForPrograms(): void {
  onFileGiven(openFile);
  document.addEventListener("paste", ({ target, clipboardData, defaultPrevented }) => {
    const isTaken = defaultPrevented || target instanceof HTMLTextAreaElement;
    // A stray paste never takes the place of a program.
    if (!isTaken && !work.editor.doc.trim()) replaceProgram(clipboardData?.getData("text/plain") ?? "");
  });
}
