// Judging in any language: the student runs the program on each input, and pastes what it printed.

import { solve } from "@dice-and-lines/core";
import type { Wording } from "@dice-and-lines/core/text";
import { type HandResult, judgeByHand, judgedProblems, readConsole } from "@dice-and-lines/judge/by-hand";
import { button, byId, html, onClick, scroller } from "../shared/dom.ts";
import { copy } from "../shared/export.ts";
import { type Hand, keepOutcome, outcome, work } from "./state.ts";
import { say } from "./wording.ts";
import { hasChanged, text, write } from "./writing.ts";

const box = byId<HTMLTextAreaElement>("hand-output");
const hand = (): Hand => outcome()?.hand ?? { results: [], notes: [] };

function change(changes: Partial<Hand>): void {
  const current = outcome();
  if (current) keepOutcome({ ...current, hand: { ...hand(), pasted: box.value, ...changes } });
}

function goOn(results: HandResult[], notes: Wording[] = []): void {
  const { next, report } = judgeByHand(judgedProblems[work.problem], results);
  const isNews = report && (!next || !outcome()?.report);
  keepOutcome({ source: work.editor.doc, status: "done", report, hand: { results, next, notes } });
  byId(next ? "hand-copy" : "outcome").focus({ preventScroll: true });
  byId(isNews ? "outcome" : "hand-steps").scrollIntoView({ block: isNews ? "start" : "nearest" });
}

/** Goes on where the student was, unless there is a verdict or another program. */
export function startByHand(): void {
  const { source, report } = outcome() ?? {};
  goOn(source === work.editor.doc && !report ? hand().results : []);
}

function take(printed: string, notes: Wording[]): void {
  const isRight = printed === String(solve(work.problem, hand().next?.input ?? "").answer);
  goOn([...hand().results, { printed }], [isRight ? say.thatIsRight : say.thatIsWrong, ...notes]);
}

function readPasted(): void {
  const { numbers, notes } = readConsole(box.value, hand().next?.input ?? "");
  if (numbers.length === 1) take(numbers[0], notes);
  else change({ notes, choices: numbers });
  if (hand().choices) byId("hand-choices").scrollIntoView({ block: "nearest" });
}

export function drawHand(): void {
  const { results, next, notes, pasted = "", choices } = hand();
  byId("hand-steps").hidden = !outcome()?.hand;
  byId("hand").hidden = !next;
  byId("hand-history").hidden = results.length === 0;
  if (box.value !== pasted) box.value = pasted;
  if (!hasChanged("hand", next, notes.length && notes, choices)) return;
  write("hand-title", next?.title);
  write("hand-help", outcome()?.report ? say.handSmaller : say.handHelp);
  write("hand-copied");
  const input = html("pre", { id: "hand-input" }, next?.input ?? "");
  byId("hand-box").replaceChildren(scroller(String(byId("hand-title").textContent), "", input));
  const sentences = notes.map(text).join(" ");
  byId("hand-taken").textContent = choices ? "" : sentences;
  const buttons = choices?.map((number) => button(number, () => take(number, notes))) ?? [];
  if (choices?.length === 0) buttons.push(button(text(say.noNumber), () => take("", [])));
  const question = html("h3", {}, choices?.length ? text(say.whichNumber) : sentences);
  byId("hand-choices").replaceChildren(
    ...(choices ? [question, html("div", { class: "row" }, ...buttons)] : []),
  );
}

box.addEventListener("input", () => change(hand().choices ? { choices: undefined, notes: [] } : {}));
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  readPasted();
});
onClick("hand-copy", () => {
  box.focus();
  copy(hand().next?.input ?? "", byId("hand-copied"), say.copied);
});
onClick("hand-check", readPasted);
onClick("hand-crashed", () => goOn([...hand().results, "crashed"]));
onClick("hand-never-ended", () => goOn([...hand().results, "never-ended"]));
onClick("hand-back", () => goOn(hand().results.slice(0, -1)));
onClick("hand-restart", () => goOn([]));
