// Small helpers for drawing the page again after every change.

import type { Wording } from "@dice-and-lines/core/text";
import { byId, html, scroller } from "../shared/dom.ts";
import { currentLang } from "../shared/language.ts";

const drawnFrom = new Map<string, unknown[]>();

export const text = (wording: Wording): string => wording[currentLang()];

/** Whether a part is out of date. If not, drawing it would lose the focus, and have it read aloud again. */
export function hasChanged(part: string, ...values: unknown[]): boolean {
  const [before, now] = [drawnFrom.get(part), [currentLang(), ...values]];
  drawnFrom.set(part, now);
  return now.some((value, index) => value !== before?.[index]);
}

export function write(id: string, wording?: Wording | false): void {
  const content = wording ? text(wording) : "";
  if (byId(id).textContent !== content) byId(id).textContent = content;
}

export function quote(id: string, heading: Wording, content = ""): HTMLElement[] {
  if (!content.trim()) return [];
  return [html("h3", {}, text(heading)), scroller(text(heading), "", html("pre", { id }, content.trimEnd()))];
}
