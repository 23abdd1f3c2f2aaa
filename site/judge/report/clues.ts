// The causes of a failure, the lines that they name, and the change that mends the program.

import type { Wording } from "@dice-and-lines/core/text";
import { type Cause, reportTerms } from "@dice-and-lines/judge";
import { button, byId, html } from "../../shared/dom.ts";
import { goToLine, replaceProgram } from "../editor.ts";
import { work } from "../state.ts";
import { say, sayOf } from "../wording.ts";
import type { Subject } from "../work.ts";
import { text, write } from "../writing.ts";

/** The lines of the program that a clue is about. */
export function lineNumbersOf({ line, replacedLines = 1 }: Cause): number[] {
  if (!line) return [];
  return Array.from({ length: replacedLines }, (_, below) => line + below);
}

export function causeList(id: string, heading: Wording, causes: Cause[]): HTMLElement[] {
  const items = causes.map(({ code, message }) => html("li", { "data-code": code }, text(message)));
  return items.length > 0 ? [html("h3", {}, text(heading)), html("ul", { id }, ...items)] : [];
}

export function cluesOf(clues: Cause[], source: string): HTMLElement[] {
  const lines = new Set(clues.flatMap(lineNumbersOf));
  const edits = clues.filter(({ edit }) => edit !== undefined);
  return [
    ...causeList("clues", reportTerms.clues, clues),
    ...[...lines].map((line) => sourceLine(source, line)),
    ...(edits.length > 0 ? [foldedEdits(edits)] : []),
  ];
}

/** The line as it was judged, with a button that leads to it. */
export function sourceLine(source: string, line: number): HTMLElement {
  const code = html("code", {}, source.split("\n")[line - 1]?.trim() ?? "");
  const goThere = button(text(sayOf.line(line)), () => goToLine(line));
  return html("div", { class: "row source-line" }, goThere, code);
}

/** Folded, since the student may prefer to find the change alone. */
function foldedEdits(edits: Cause[]): HTMLElement {
  const details = html("details", { id: "edit" }, html("summary", {}, text(sayOf.showEdits(edits.length))));
  for (const clue of edits) {
    details.append(html("p", { class: "quiet" }, text(sayOf.inPlaceOf(lineNumbersOf(clue)))));
    details.append(html("pre", {}, clue.edit || text(say.lineRemoved)));
  }
  const apply = html("button", { id: "apply-edit", type: "button", "aria-describedby": "cannot-apply" });
  details.append(html("div", { class: "row" }, apply, html("p", { id: "cannot-apply", class: "quiet" })));
  return details;
}

/** A change is made only to the very program that it was found for, and taken back only from its result. */
export function drawApplyButton(clues: Cause[], { source }: Subject): void {
  const edits = clues.filter(({ edit }) => edit !== undefined);
  // Each of two edits has the program with both.
  const editedSource = edits[0]?.editedSource;
  if (editedSource === undefined) return;
  const isApplied = work.editor.doc === editedSource;
  const isPossible = isApplied || work.editor.doc === source;

  write("apply-edit", isApplied ? sayOf.undoEdits(edits.length) : sayOf.applyEdits(edits.length));
  write("cannot-apply", !isPossible && say.cannotApply);
  const apply = byId("apply-edit");
  apply.ariaDisabled = String(!isPossible);
  apply.onclick = isPossible ? () => replaceProgram(isApplied ? source : editedSource) : null;
}
