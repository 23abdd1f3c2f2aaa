// Makes the page show the state.

import { type Lang, type ProblemName, solve } from "@dice-and-lines/core";
import { type Problem, problemByName, readInput } from "@dice-and-lines/core/problems";
import { byId } from "../shared/dom.ts";
import { currentLang } from "../shared/language.ts";
import { showProblem } from "../shared/problem-choice.ts";
import type { Draft, Drafts } from "./drafts.ts";
import { isKept } from "./keeping.ts";
import { pictures } from "./picture.ts";
import { drawResult } from "./result.ts";
import { draftsOf, replyOf, state } from "./state.ts";
import { say, trickyOutputs } from "./wording.ts";

const box = byId<HTMLTextAreaElement>("input");
const mineField = byId<HTMLInputElement>("mine");

export function draw(): void {
  const { problem } = state;
  const drafts = draftsOf();
  const lang = currentLang();
  const focused = document.activeElement;

  showProblem(problem);
  byId(`figure-${problem}`).replaceChildren(...pictures[problem].figure(lang));
  drawDrafts(drafts, lang);
  drawHeld(drafts.shown, lang);
  drawTricky(problemByName[problem], drafts.shown, lang);
  drawFault(drafts.shown, lang);
  drawResult(state.outcome, lang);
  for (const id of ["copied", "input-copied"]) byId(id).replaceChildren();
  if (focused?.id) keepFocus(focused.id);
}

/** A control that was drawn anew gets the focus back. One that has gone passes it to the input. */
function keepFocus(id: string): void {
  const control = document.getElementById(id);
  if (control?.offsetParent) control.focus({ preventScroll: true });
  else (box.hidden ? byId("held") : box).focus();
}

function drawDrafts({ earlier, shown, later }: Drafts, lang: Lang): void {
  const text = !shown.held && typeof shown.content === "string" ? shown.content : "";
  // Writing to a field, even the same text, can end a Hangul syllable and the browser's own undo.
  if (box.value !== text.replace(/\r\n?/g, "\n")) Object.assign(box, { value: text, scrollTop: 0 });
  if (mineField.value !== shown.mine) mineField.value = shown.mine;
  box.placeholder = say.placeholder[lang];
  // Not `disabled`, which would take the keyboard's focus away.
  byId("undo").setAttribute("aria-disabled", String(earlier.length === 0));
  byId("redo").setAttribute("aria-disabled", String(later.length === 0));
  byId("kept").textContent = (isKept(shown) ? say.kept : say.notKept)[lang];
}

function drawHeld({ held }: Draft, lang: Lang): void {
  box.hidden = Boolean(held);
  byId("held").hidden = !held;
  if (!held) return;
  const { name = say.pasted[lang], size } = held;
  byId("held-name").textContent = name;
  byId("held-size").textContent =
    size < 1e6 ? `${Math.round(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

function drawTricky<Name extends ProblemName>(problem: Problem<Name>, { exposes }: Draft, lang: Lang): void {
  for (const chip of byId("tricky").querySelectorAll("button")) {
    chip.setAttribute("aria-current", String(chip.value === exposes));
  }
  const mistake = problem.mistakes.find(({ code }) => code === exposes);
  byId("exposed").hidden = !mistake;
  if (!mistake?.tricky || !mistake.usual) return;
  const prints = mistake.usual[0](readInput(problem, mistake.tricky.input, lang).rows);
  byId("exposed-label").textContent = mistake.tricky.label[lang];
  byId("exposed-message").textContent = { en: `The program ${mistake.does.en}`, ko: mistake.does.ko }[lang];
  byId("exposed-outputs").textContent = trickyOutputs(
    prints,
    solve(problem.name, mistake.tricky.input).answer,
  )[lang];
}

function drawFault({ held, isLost }: Draft, lang: Lang): void {
  const reply = replyOf(state.outcome, lang);
  const refusal = reply && "refusal" in reply ? reply.refusal : undefined;
  const hint = held && refusal?.line ? ` ${say.correctInFile[lang]}` : "";
  byId("error").textContent =
    state.fault?.[lang] ?? (refusal ? refusal.message + hint : isLost ? say.lost[lang] : "");
  for (const field of [box, mineField])
    field.setAttribute("aria-invalid", String(refusal?.field === field.id));
}
