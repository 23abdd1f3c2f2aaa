// Starts and stops the judging. The page runs one program at a time.

import type { Report } from "@dice-and-lines/judge";
import { byId } from "../shared/dom.ts";
import { startByHand } from "./by-hand.ts";
import { languageOf } from "./languages.ts";
import { keepOutcome, type Outcome, outcome, show, work } from "./state.ts";
import { type Step, type Task, withRuntime } from "./tasks.ts";
import { say } from "./wording.ts";
import type { Submission } from "./worker.ts";

let running = new AbortController();

/** A failing input that has been found stays, as the result. */
export function stop(status: "stopped" | "interrupted" = "stopped"): void {
  running.abort();
  if (document.activeElement === byId("stop")) byId("judge").focus({ preventScroll: true });
  const current = outcome();
  if (current?.status === "judging") keepOutcome({ ...current, status });
  show({ step: undefined, fault: undefined });
}

/** Undefined for a language that the page does not run. */
export function submission(): Submission | undefined {
  const { problem, editor, chosenLanguage } = work;
  // A text copied from a file may begin with its byte-order mark.
  const source = editor.doc.replace(/^\ufeff/, "");
  const language = languageOf(source, chosenLanguage).runsAs;
  return language && { problem, language, source };
}

/** Call `stop` first. `onResult` is not called for a task that fails or is stopped. */
export async function start<Result extends object>(
  program: Submission,
  task: Task<Result>,
  onResult: (result: Result) => void,
): Promise<void> {
  running = new AbortController();
  const { signal } = running;
  const onStep = (step: Step): void => {
    if (signal.aborted) return;
    show({ step });
    if (step.report) showReport({ report: step.report });
  };
  const result = await withRuntime(program, task, onStep, signal);
  if (signal.aborted) return;
  if (!("fault" in result)) onResult(result);
  stop();
  if ("fault" in result) show(result);
}

export function judgeProgram(): void {
  stop();
  const [source, program] = [work.editor.doc, submission()];
  if (/^[\s\d-]*$/.test(source)) show({ fault: source.trim() ? say.onlyNumbers : say.empty });
  else if (!program) startByHand();
  else {
    keepOutcome({ source, status: "judging" });
    byId("outcome").scrollIntoView({ block: "nearest" });
    const task: Task<Report> = (tasks, page) => tasks.judge(program, page);
    start(program, task, (report) => showReport({ report, status: "done" }));
  }
}

/** Scrolls only when a report first appears, and never away from a student who is typing. */
function showReport(changes: Partial<Outcome>): void {
  const before = outcome();
  keepOutcome(before && { ...before, ...changes });
  if (!before?.report && document.activeElement !== byId("program"))
    byId("outcome").scrollIntoView({ block: "nearest" });
}
