// Text on its way out of the page: to the clipboard, or to a file.

import type { Wording } from "@dice-and-lines/core/text";
import { html } from "./dom.ts";
import { currentLang } from "./language.ts";

/** A browser may first ask where to save a file, and read it only then. */
const TIME_TO_SAVE_MS = 60_000;

const copyByHand: Wording = {
  en: "The browser would not copy. Copy this with Ctrl/⌘ + C:",
  ko: "복사하지 못했습니다. 아래 내용을 Ctrl/⌘ + C로 직접 복사해 주세요.",
};

/** Says `done` in `status`, or shows the text there, selected, if the browser will not copy. */
export async function copy(text: string, status: HTMLElement, done: Wording): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = done[currentLang()];
  } catch {
    const code = html("code", { class: "to-copy", tabindex: 0 }, text);
    code.addEventListener("focus", () => getSelection()?.selectAllChildren(code));
    status.replaceChildren(copyByHand[currentLang()], code);
    code.focus();
  }
}

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}
