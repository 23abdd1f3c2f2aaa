// Connects the form's controls to its actions.

import "./style.css";
import { descriptions } from "@dice-and-lines/core/pages";
import { generateInput, problemByName, problems } from "@dice-and-lines/core/problems";
import { byId, html } from "../shared/dom.ts";
import { copy, saveFile } from "../shared/export.ts";
import { onFileGiven } from "../shared/files.ts";
import { currentLang, setUpLanguage } from "../shared/language.ts";
import { onProblemChosen } from "../shared/problem-choice.ts";
import { toFragment } from "../shared/share-link.ts";
import { arrive, change, chooseProblem, load, openFile, solveShown } from "./actions.ts";
import { amend, edit, redo, replace, returnTo, undo } from "./drafts.ts";
import { draw } from "./draw.ts";
import { listenForText } from "./entering.ts";
import { fromText } from "./input.ts";
import { isKept } from "./keeping.ts";
import { draftsOf, state } from "./state.ts";
import { labels, say } from "./wording.ts";

const form = byId<HTMLFormElement>("form");
const box = byId<HTMLTextAreaElement>("input");
const mineField = byId<HTMLInputElement>("mine");

function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

function randomInput(): string {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return generateInput(problemByName[state.problem], { ...descriptions[state.problem].showcase, seed });
}

function copyShareLink(): void {
  const { content, mine } = draftsOf().shown;
  const fragment =
    typeof content === "string" && toFragment({ problem: state.problem, input: content, mine });
  if (fragment) copy(`${location.origin}${location.pathname}#${fragment}`, byId("copied"), say.linkCopied);
  else byId("copied").textContent = say.tooLongForLink[currentLang()];
}

for (const { name, mistakes } of problems) {
  for (const { code, tricky } of mistakes) {
    if (!tricky) continue;
    const chip = html("button", {
      type: "button",
      value: code,
      "data-problem": name,
      "data-label": `${name}.${code}`,
    });
    chip.addEventListener("click", () => load({ content: tricky.input, isBuiltIn: true, exposes: code }));
    byId("tricky-buttons").append(chip);
  }
}
onClick("sample", () => load({ content: problemByName[state.problem].sample, isBuiltIn: true }));
onClick("random", () => load({ content: randomInput(), isBuiltIn: true }));
onClick("undo", () => change(undo));
onClick("redo", () => change(redo));
onClick("release", () => change((drafts) => returnTo(drafts, ({ held }) => !held) ?? replace(drafts, {})));
onClick("save", () => {
  const { content, held } = draftsOf().shown;
  saveFile(held?.name ?? "input.txt", content);
});
onClick("copy-input", () => copy(box.value, byId("input-copied"), say.inputCopied));
onClick("copy-answer", () => copy(String(byId("answer").textContent), byId("copied"), say.answerCopied));
onClick("copy-link", copyShareLink);
onProblemChosen(chooseProblem);
listenForText();
onFileGiven(openFile);
mineField.addEventListener("input", () =>
  change((drafts) => amend(drafts, { mine: mineField.value, isChecked: false })),
);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  solveShown();
});

document.addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  // A field undoes its own typing, but knows nothing of an input that was put there for it.
  const isInField = event.target === mineField || (event.target === box && draftsOf().shown.isTyped);
  const key = event.key.toLowerCase();
  if (key === "enter") solveShown();
  else if (key === "z" && !isInField) change(event.shiftKey ? redo : undo);
  else if (key === "y" && !isInField) change(redo);
  else return;
  event.preventDefault();
});

addEventListener("popstate", arrive);
addEventListener("pageshow", ({ persisted }) => persisted && arrive());
addEventListener("beforeunload", (event) => {
  const shown = [...state.drafts.values()].map((drafts) => drafts.shown);
  if (shown.some((draft) => draft.held && !draft.held.name && !isKept(draft))) event.preventDefault();
});

// The drafts fill the fields from here on. The browser's own restoring would put one problem's input under the other.
for (const field of [box, mineField]) field.autocomplete = "off";
byId("no-enter").remove();
for (const element of document.querySelectorAll<HTMLElement>("[data-needs-script]")) element.hidden = false;
setUpLanguage(labels, draw);
// On a slow connection, something may be typed before this script arrives.
const typed = box.value;
arrive();
if (typed && typed !== box.value) change((drafts) => edit(drafts, fromText(typed), "all"));
