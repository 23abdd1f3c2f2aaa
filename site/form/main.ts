// Connects the form's controls to its actions.

import "./style.css";
import { descriptions } from "@dice-and-lines/core/pages";
import { generateInput, problemByName, problems } from "@dice-and-lines/core/problems";
import { button, byId, onClick } from "../shared/dom.ts";
import { copy, saveFile } from "../shared/export.ts";
import { onFileGiven } from "../shared/files.ts";
import { currentLang, setUpLanguage } from "../shared/language.ts";
import { onProblemChosen } from "../shared/problem-choice.ts";
import { toFragment } from "../shared/share-link.ts";
import { arrive, currentHistory, load, openFile, show, solveShown, undoOrRedo } from "./actions.ts";
import { box, draw, mineField } from "./draw.ts";
import { listenForEdits } from "./editing.ts";
import { fromText } from "./input.ts";
import { keptIds } from "./record.ts";
import { shownDraft, state } from "./state.ts";
import { add, returnTo, withInput } from "./undo-history.ts";
import { labels, say } from "./wording.ts";

function randomInput(): string {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return generateInput(problemByName[state.problem], { ...descriptions[state.problem].showcase, seed });
}

function copyShareLink(): void {
  const { content, mine } = shownDraft();
  const fragment =
    typeof content === "string" && toFragment({ problem: state.problem, input: content, mine });
  if (fragment) copy(`${location.origin}${location.pathname}#${fragment}`, byId("copied"), say.linkCopied);
  else byId("copied").textContent = say.tooLongForLink[currentLang()];
}

for (const { name, mistakes } of problems) {
  for (const { code, tricky } of mistakes) {
    if (!tricky) continue;
    const chip = button("", () => load(fromText(tricky.input), code));
    chip.value = code;
    Object.assign(chip.dataset, { problem: name, label: `${name}.${code}` });
    byId("tricky-buttons").append(chip);
  }
}
onClick("sample", () => load(fromText(problemByName[state.problem].sample)));
onClick("random", () => load(fromText(randomInput())));
onClick("undo", () => undoOrRedo(-1));
onClick("redo", () => undoOrRedo(1));
onClick("release", () => {
  const history = currentHistory();
  show(returnTo(history, ({ held }) => !held) ?? add(history, withInput(shownDraft(), fromText(""))));
});
onClick("save", () => {
  const { content, held } = shownDraft();
  saveFile(held?.name ?? "input.txt", content);
});
onClick("copy-input", () => copy(box.value, byId("input-copied"), say.inputCopied));
onClick("copy-answer", () => copy(String(byId("answer").textContent), byId("copied"), say.answerCopied));
onClick("copy-link", copyShareLink);
onProblemChosen((problem) => show(state.histories[problem], problem));
listenForEdits();
onFileGiven(openFile);
byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  solveShown();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  solveShown();
});

addEventListener("popstate", arrive);
addEventListener("pageshow", ({ persisted }) => persisted && arrive());
addEventListener("beforeunload", (event) => {
  const shown = problems.map(({ name }) => shownDraft(name));
  if (shown.some(({ id, held }) => held && !held.name && !keptIds.has(id))) event.preventDefault();
});

// The drafts fill the fields from here on. The browser's own restoring would put one problem's input under the other.
for (const field of [box, mineField]) field.autocomplete = "off";
byId("no-enter").remove();
for (const element of document.querySelectorAll<HTMLElement>("[data-needs-script]")) element.hidden = false;
setUpLanguage(labels, draw);
// On a slow connection, something may be typed before this script arrives.
const [typed, mine] = [box.value, mineField.value];
arrive();
const early = { ...withInput(shownDraft(), fromText(typed || box.value)), mine };
if (early.content !== box.value || mine) show(add(currentHistory(), early));
