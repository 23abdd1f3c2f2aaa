// Starts and stops the judging. The page runs one program at a time.

import type { Wording } from "@dice-and-lines/core/text";
import type { Report } from "@dice-and-lines/judge";
import { byId } from "../shared/dom.ts";
import { languageOf } from "./languages.ts";
import { keepOutcome, type Outcome, outcome, show, work } from "./state.ts";
import { judgeInBrowser, type Step, type Submission } from "./tasks.ts";
import { say } from "./wording.ts";

type Task<Result> = (
  onStep: (step: Step) => void,
  signal: AbortSignal,
) => Promise<Result | { fault: Wording }>;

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

/** Call `stop` first. `onEnd` is not called for a task that is stopped, and gets nothing for one that fails. */
export async function start<Result extends object>(
  task: Task<Result>,
  onEnd: (result?: Result) => void,
  onEarlyReport?: (report: Report) => void,
): Promise<void> {
  running = new AbortController();
  const { signal } = running;
  const result = await task((step) => {
    if (signal.aborted) return;
    show({ step });
    if (step.report) onEarlyReport?.(step.report);
  }, signal);
  if (signal.aborted) return;
  onEnd("fault" in result ? undefined : result);
  stop();
  if ("fault" in result) show(result);
}

export function judgeProgram(): void {
  stop();
  const source = work.editor.doc;
  const program = submission();
  if (/^[\s\d-]*$/.test(source)) show({ fault: source.trim() ? say.onlyNumbers : say.empty });
  else if (program) judgeHere(program, source);
  else byId("elsewhere").setAttribute("open", "");
}

function judgeHere(program: Submission, source: string): void {
  const showReport = (status: Outcome["status"], report?: Report): void => {
    const isFirstSight = !report || !outcome()?.report;
    keepOutcome({ source, status, report });
    const isTyping = report && document.activeElement === byId("program");
    if (isFirstSight && !isTyping) byId("outcome").scrollIntoView({ block: "nearest" });
  };
  showReport("judging");
  start(
    (onStep, signal) => judgeInBrowser(program, onStep, signal),
    (result) => (result ? showReport("done", result.report) : outcome()?.report || keepOutcome(undefined)),
    (report) => showReport("judging", report),
  );
}
