// Makes the page show the state.

import type { Lang } from "@dice-and-lines/core";
import { byId, setDisabled } from "../shared/dom.ts";
import { currentLang } from "../shared/language.ts";
import { showProblem } from "../shared/problem-choice.ts";
import { drawError } from "./error.ts";
import { asInBox, box, fillField, mineField } from "./fields.ts";
import { pictures } from "./pictures/list.ts";
import { isKept } from "./record.ts";
import { drawResult } from "./result.ts";
import { currentHistory, shownDraft, state } from "./state.ts";
import { drawTricky } from "./tricky.ts";
import type { Draft } from "./undo-history.ts";
import { say } from "./wording.ts";

export function draw(): void {
  const lang = currentLang();
  const focusedId = document.activeElement?.id;

  showProblem(state.problem);
  byId(`figure-${state.problem}`).replaceChildren(...pictures[state.problem].figure(lang));
  drawFields(shownDraft(), lang);
  drawHeld(shownDraft(), lang);
  drawUndoButtons();
  drawKept();
  drawTricky(lang);
  drawError(lang);
  drawResult(lang);
  byId("copied").replaceChildren();
  byId("input-copied").replaceChildren();

  if (focusedId) restoreFocus(focusedId);
}

export function drawKept(): void {
  const wording = isKept(shownDraft()) ? say.kept : say.notKept;
  byId("kept").textContent = wording[currentLang()];
}

function drawFields({ content, held, caret, mine }: Draft, lang: Lang): void {
  fillField(box, held ? "" : asInBox(String(content)), caret);
  fillField(mineField, mine);
  box.placeholder = say.placeholder[lang];
}

function drawHeld({ held }: Draft, lang: Lang): void {
  box.hidden = held !== undefined;
  byId("held").hidden = held === undefined;
  if (!held) return;
  byId("held-name").textContent = held.name ?? say.pasted[lang];
  byId("held-size").textContent = formatSize(held.size);
}

function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function drawUndoButtons(): void {
  const { drafts, at } = currentHistory();
  setDisabled(byId("undo"), at === 0);
  setDisabled(byId("redo"), at === drafts.length - 1);
}

/** A control that was drawn anew gets the focus back. One that has gone passes it to the input. */
function restoreFocus(id: string): void {
  const control = document.getElementById(id);
  const isVisible = control?.offsetParent;
  if (isVisible) control.focus({ preventScroll: true });
  else if (box.hidden) byId("held").focus();
  else box.focus();
}
