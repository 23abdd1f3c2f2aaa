// Makes the page show the state.

import type { Lang, ProblemName } from "@dice-and-lines/core";
import { type Problem, problemByName, readInput } from "@dice-and-lines/core/problems";
import { byId } from "../shared/dom.ts";
import { currentLang } from "../shared/language.ts";
import { showProblem } from "../shared/problem-choice.ts";
import { keptIds } from "./record.ts";
import { drawResult, pictures } from "./result.ts";
import { shownDraft, state } from "./state.ts";
import type { Draft } from "./undo-history.ts";
import { aboutTricky, say } from "./wording.ts";

export const box = byId<HTMLTextAreaElement>("input");
export const mineField = byId<HTMLInputElement>("mine");

export function draw(): void {
  const { problem } = state;
  const lang = currentLang();
  const focused = document.activeElement?.id;

  showProblem(problem);
  byId(`figure-${problem}`).replaceChildren(...pictures[problem].figure(lang));
  drawDraft(shownDraft(), lang);
  drawTricky(problemByName[problem], shownDraft(), lang);
  drawFault(shownDraft(), lang);
  drawResult(lang);
  for (const id of ["copied", "input-copied"]) byId(id).replaceChildren();

  // A control that was drawn anew gets the focus back. One that has gone passes it to the input.
  if (focused && byId(focused)?.offsetParent) byId(focused).focus({ preventScroll: true });
  else if (focused) (box.hidden ? byId("held") : box).focus();
}

/** Leaves the caret at the end of what changed. */
function fillField(field: typeof box | typeof mineField, text: string): void {
  const old = field.value;
  // Writing even the same text would end a Hangul syllable.
  if (old === text) return;
  let same = 0;
  while (same < text.length && old.at(-1 - same) === text.at(-1 - same)) same++;
  field.value = text;
  if (field === document.activeElement) field.setSelectionRange(text.length - same, text.length - same);
  else field.scrollTop = 0;
}

function drawDraft({ id, content, held, mine }: Draft, lang: Lang): void {
  const { drafts, at } = state.histories[state.problem];
  fillField(box, held ? "" : String(content).replace(/\r\n?/g, "\n"));
  fillField(mineField, mine);
  box.placeholder = say.placeholder[lang];
  // Not `disabled`, which would take the keyboard's focus away.
  byId("undo").setAttribute("aria-disabled", String(at === 0));
  byId("redo").setAttribute("aria-disabled", String(at === drafts.length - 1));
  byId("kept").textContent = (keptIds.has(id) ? say.kept : say.notKept)[lang];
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
  const { label, input } = mistake.tricky;
  const { rows } = readInput(problem, input, lang);
  const prints = mistake.usual[0](rows);
  byId("exposed-label").textContent = label[lang];
  byId("exposed-message").textContent = aboutTricky(mistake.does, prints, problem.solve(rows))[lang];
}

function drawFault({ held, isLost }: Draft, lang: Lang): void {
  const refusal = state.outcome?.replies[lang].refusal;
  const hint = held && refusal?.line ? ` ${say.correctInFile[lang]}` : "";
  byId("error").textContent =
    state.fault?.[lang] ?? (refusal ? refusal.message + hint : isLost ? say.lost[lang] : "");
  for (const field of [box, mineField])
    field.setAttribute("aria-invalid", String(refusal?.field === field.id));
}
