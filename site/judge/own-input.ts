// "Run on this input": the program's whole output beside the right answer, for debugging by printing.

import { InputError } from "@dice-and-lines/core";
import { problemByName, type Rows, readInput } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import { MAX_SMALL_ROWS, reportTerms, type Tried, verdictNames } from "@dice-and-lines/judge";
import { byId, html } from "../shared/dom.ts";
import { currentLang } from "../shared/language.ts";
import { unwrapProgram } from "./editor.ts";
import { currentSubmission, start, stop } from "./judging.ts";
import { isTooLongToKeep } from "./record.ts";
import { outputBesideAnswer } from "./report/failure.ts";
import { toneOf } from "./report/verdict.ts";
import { printedTooOften } from "./running/wording.ts";
import { isOld, keepProblemWork, live, type OwnRun, problemWork, show, shownResult, work } from "./state.ts";
import type { Task } from "./tasks.ts";
import { say } from "./wording.ts";
import { noteIfChanged, paragraph, quote, text, write } from "./writing.ts";

const box = byId<HTMLTextAreaElement>("own-input");
box.addEventListener("input", () => keepProblemWork({ ownInput: box.value }));

export function runOnOwnInput(): void {
  stop();
  unwrapProgram();
  show({ ownRun: undefined });
  const submission = currentSubmission();
  const rows = readBox();
  if (!submission || !rows) return;

  const ownRun: OwnRun = {
    source: submission.source,
    language: submission.language,
    input: box.value,
    expected: problemByName[work.problem].solve(rows),
    printed: { output: "", errorOutput: "" },
    status: "running",
  };
  show({ ownRun });
  const task: Task<Tried> = (tasks, page) => tasks.run(submission, rows, page);
  start(submission, task, {
    onActivity({ printed }) {
      if (printed) show({ ownRun: { ...ownRun, printed } });
    },
    onResult: (tried) => show({ ownRun: { ...ownRun, printed: tried, status: "done", tried } }),
  });
}

/** Shows the reader's notes, or why it cannot read the input. */
function readBox(): Rows | undefined {
  try {
    const { rows, notes } = readInput(problemByName[work.problem], box.value, currentLang());
    byId("own-notes").textContent = notes.map(({ message }) => message).join(" ");
    return rows;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    byId("own-notes").textContent = error.message;
    return undefined;
  }
}

function suggestedInput(): string {
  const failure = shownResult()?.report?.failure;
  const isSmall = failure !== undefined && failure.count <= MAX_SMALL_ROWS;
  return isSmall ? failure.input : problemByName[work.problem].sample;
}

export function drawOwnInput(): void {
  const input = problemWork().ownInput ?? suggestedInput();
  if (box.value !== input) box.value = input;
  if (noteIfChanged("own-notes", box.value)) write("own-notes");
  write("own-not-kept", isTooLongToKeep(input) && say.ownInputNotKept);

  const { ownRun, activity } = live;
  const isRunning = ownRun?.status === "running";
  write("own-step", isRunning && activity?.message);
  // A screen reader waits for the end of the run.
  byId("own-result").ariaBusy = String(isRunning);
  if (noteIfChanged("own-run", ownRun))
    byId("own-result").replaceChildren(...(ownRun ? resultOf(ownRun) : []));

  const whyOld = ownRun && whyOldIs(ownRun);
  write("own-changed", whyOld);
  byId("own-result").classList.toggle("old", Boolean(whyOld));
}

function whyOldIs(run: OwnRun): Wording | undefined {
  if (isOld(run)) return say.programChangedSinceRun;
  return run.input === box.value ? undefined : say.inputChangedSinceRun;
}

function resultOf({ status, tried, expected, printed }: OwnRun): HTMLElement[] {
  const parts = [
    outputBesideAnswer("own-", printed.output, expected),
    ...quote("own-error-output", reportTerms.errorOutput, printed.errorOutput),
  ];
  if (status === "running") return printed.output || printed.errorOutput ? parts : [];
  if (tried) return [summaryOf(tried), ...parts];
  return [banner("note", say.runStopped, printed.isCut ? [printedTooOften] : []), ...parts];
}

function summaryOf(tried: Tried): HTMLElement {
  const { verdict, details } = tried;
  if (verdict === "passed") return banner("right", say.thatIsRight);
  if (isRightUnderOtherLines(tried)) return banner("note", say.lastLineIsRight, [say.removeOtherLines]);
  return banner(toneOf(verdict), verdictNames[verdict], details);
}

function isRightUnderOtherLines({ verdict, ending, output, expected }: Tried): boolean {
  const lastLine = output.trim().split("\n").at(-1)?.trim();
  return verdict === "wrong-answer" && ending === "finished" && lastLine === String(expected);
}

function banner(tone: string, headline: Wording, details: Wording[] = []): HTMLElement {
  return html("div", { class: tone }, html("h2", {}, text(headline)), ...details.map(paragraph));
}
