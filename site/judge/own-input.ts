// "Run on this input": the program's whole output beside the right answer, for debugging by printing.

import { InputError } from "@dice-and-lines/core";
import { problemByName, readInput } from "@dice-and-lines/core/problems";
import { MAX_SMALL_ROWS, reportTerms, type Tried, verdictNames } from "@dice-and-lines/judge";
import { byId, html } from "../shared/dom.ts";
import { currentLang } from "../shared/language.ts";
import { start, stop, submission } from "./judging.ts";
import { answersOf, toneOf } from "./report.ts";
import { keep, live, outcome, show, work } from "./state.ts";
import type { Task } from "./tasks.ts";
import { say } from "./wording.ts";
import { hasChanged, quote, text, write } from "./writing.ts";

const box = byId<HTMLTextAreaElement>("own-input");

export function runOnOwnInput(): void {
  stop();
  const [problem, program] = [problemByName[work.problem], submission()];
  const asked = { source: work.editor.doc, input: box.value };
  show({ ownRun: undefined });
  try {
    const { rows, notes } = readInput(problem, box.value, currentLang());
    byId("own-notes").textContent = notes.map(({ message }) => message).join(" ");
    if (!program) return;
    const task: Task<Tried> = (tasks, page) => tasks.run(program, rows, page);
    start(program, task, (result) => show({ ownRun: { ...result, ...asked } }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    byId("own-notes").textContent = error.message;
  }
}

export function drawOwnInput(): void {
  const { ownRun, step } = live;
  const { status, report } = outcome() ?? {};
  const failing = report?.failure && report.failure.count <= MAX_SMALL_ROWS && report.failure.input;
  const input = work.ownInputs[work.problem] ?? (failing || problemByName[work.problem].sample);
  if (box.value !== input) box.value = input;
  if (hasChanged("own-notes", box.value)) write("own-notes");
  write("own-step", status !== "judging" && step?.message);
  if (hasChanged("own-run", ownRun)) byId("own-result").replaceChildren(...(ownRun ? resultOf(ownRun) : []));
  const isStale = ownRun?.source !== work.editor.doc || ownRun.input !== box.value;
  byId("own-result").firstElementChild?.classList.toggle("stale", isStale);
}

function resultOf({ verdict, details, expected, output, errorOutput }: Tried): HTMLElement[] {
  const headline = html("h2", {}, text(verdict === "passed" ? say.thatIsRight : verdictNames[verdict]));
  return [
    html("div", { class: toneOf(verdict) }, headline, ...details.map((each) => html("p", {}, text(each)))),
    answersOf("own-", expected, output),
    ...quote("own-error-output", reportTerms.errorOutput, errorOutput),
  ];
}

box.addEventListener("input", () => keep({ ownInputs: { ...work.ownInputs, [work.problem]: box.value } }));
