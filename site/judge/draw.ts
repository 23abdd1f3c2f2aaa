// Draws the program's side of the page, and how far the judging is.

import { byId } from "../shared/dom.ts";
import { showProblem } from "../shared/problem-choice.ts";
import { drawEditor } from "./editor.ts";
import { guessLanguage, languageOf, type SourceLanguage } from "./languages.ts";
import { drawCommand } from "./other-ways.ts";
import { live, outcome, work } from "./state.ts";
import { runtimes } from "./tasks.ts";
import { labels, say, sayOf } from "./wording.ts";
import { hasChanged, write } from "./writing.ts";

let language: SourceLanguage;

export function drawProgram(): void {
  const { problem, editor, chosenLanguage } = work;
  if (hasChanged("program", problem, editor.doc, chosenLanguage)) {
    const guess = guessLanguage(editor.doc);
    language = languageOf(editor.doc, chosenLanguage);
    showProblem(problem);
    byId<HTMLSelectElement>("language").value = chosenLanguage;
    write("detected", guess.name ? sayOf.detected(guess.name) : labels.automatic);
    write("foreign", !language.runsAs && sayOf.foreign(language.name));
    byId("own").hidden = !language.runsAs || !editor.doc.trim();
    drawCommand(editor.doc ? language : guess);
    const runtime = guess.name ? language.runsAs : undefined;
    // Nobody waits for this yet. The judging that follows tries again, and shows its own failure.
    if (hasChanged("runtime", runtime) && runtime) runtimes[runtime].prepare().catch(console.warn);
  }
  const { source, report } = outcome() ?? {};
  const marks = source === editor.doc && report ? [{ line: report.errorLine }, ...report.clues] : [];
  if (live.ownRun?.source === editor.doc) marks.push({ line: live.ownRun.errorLine });
  drawEditor(language, marks);
  write("kept", live.isKept ? say.kept : say.notKept);
  write("error", live.fault);
}

export function drawProgress(): void {
  const { step } = live;
  const { status, report } = outcome() ?? {};
  const stopped = report ? say.searchStopped : say.stopped;
  const stages = { judging: step?.stage, stopped, interrupted: say.interrupted, done: undefined };
  write("stage", status && stages[status]);
  write("step", step?.message);
  byId("introduction").hidden = Boolean(status);
  byId("running").hidden = status !== "judging";
  byId("stop").hidden = !step;
  if (step?.share === undefined) byId("progress").removeAttribute("value");
  else byId<HTMLProgressElement>("progress").value = step.share;
}
