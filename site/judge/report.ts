// Draws the verdict and the report.

import type { Wording } from "@dice-and-lines/core/text";
import { type Cause, type Failure, MAX_SHOWN_ROWS, type Report, reportTerms } from "@dice-and-lines/judge";
import { button, byId, html } from "../shared/dom.ts";
import { copy, saveFile } from "../shared/export.ts";
import { toFragment } from "../shared/share-link.ts";
import { goToLine, replaceProgram } from "./editor.ts";
import { outcome, work } from "./state.ts";
import { labels, say, sayOf } from "./wording.ts";
import { hasChanged, quote, text, write } from "./writing.ts";

const TONES: Partial<Record<Report["verdict"], string>> = { passed: "right", undecided: "note" };
/** Far more rows than a link can hold. */
const MAX_LINKED_ROWS = 10_000;

export const toneOf = (verdict: Report["verdict"]): string => TONES[verdict] ?? "wrong";

export function drawReport(): void {
  const { source = "", status, report } = outcome() ?? {};
  const verdict = byId("verdict");
  if (hasChanged("report", report)) {
    verdict.className = report ? toneOf(report.verdict) : "";
    verdict.replaceChildren(...(report ? summaryOf(report) : []));
    byId("report").replaceChildren(...(report ? evidenceOf(report, source) : []));
    if (report?.verdict === "undecided") byId<HTMLDetailsElement>("elsewhere").open = true;
  }
  if (report && status !== "judging") verdict.dataset.verdict = report.verdict;
  else delete verdict.dataset.verdict;

  const isStale = Boolean(report) && source !== work.editor.doc;
  verdict.classList.toggle("stale", isStale);
  write("changed", isStale && say.changed);
  const editedSource = report?.clues.find((clue) => clue.editedSource !== undefined)?.editedSource;
  if (editedSource === undefined) return;
  // The change is made only to the very program that it was found for, and taken back only from its result.
  const isApplied = editedSource === work.editor.doc;
  const apply = byId<HTMLButtonElement>("apply-edit");
  write(apply.id, isApplied ? say.undoEdit : say.applyEdit);
  apply.disabled = isStale && !isApplied;
  apply.onclick = () => replaceProgram(isApplied ? source : editedSource);
}

function summaryOf({ verdict, headline, details }: Report): HTMLElement[] {
  const sentences = verdict === "passed" ? [...details, say.noLimits] : details;
  const link = html("a", { href: "#elsewhere" }, text(say.useCommand));
  link.addEventListener("click", () => byId("elsewhere").setAttribute("open", ""));
  return [
    html("h2", {}, text(headline)),
    ...sentences.map((sentence) => html("p", {}, text(sentence))),
    ...(["passed", "undecided", "too-slow"].includes(verdict) ? [html("p", {}, link)] : []),
  ];
}

function evidenceOf(report: Report, source: string): HTMLElement[] {
  const { failure, toolMessage, errorLine, suspects, clues, noCause } = report;
  return [
    ...(failure ? failureOf(failure) : []),
    ...quote("error-output", reportTerms.errorOutput, failure?.errorOutput),
    ...quote("error-output", say.message, toolMessage),
    ...lineOf(source, { line: errorLine }),
    ...causes("clues", reportTerms.clues, clues),
    ...clues.flatMap((clue) => lineOf(source, clue)),
    ...causes("suspects", reportTerms.suspects, suspects),
    ...(noCause ? [html("p", { class: "row" }, text(noCause))] : []),
  ];
}

function failureOf({ input, count, expected, output }: Failure): HTMLElement[] {
  const { problem } = work;
  const answers = answersOf("", expected, output);
  if (!input) return [html("p", {}, text(say.inputNotKept)), answers];
  const isLong = count > MAX_SHOWN_ROWS;
  const shown = isLong ? `${input.split("\n", MAX_SHOWN_ROWS + 1).join("\n")}\n…` : input;
  const fragment = count <= MAX_LINKED_ROWS && toFragment({ problem, input });
  const status = html("p", { class: "quiet", "aria-live": "polite" });
  const actions = [
    button(text(labels.copyInput), () => copy(input, status, say.copied)),
    ...(isLong ? [button(text(labels.save), () => saveFile(`failing-${problem}.txt`, input))] : []),
    ...(isLong || outcome()?.hand ? [] : [button(text(say.editInput), () => editInput(input))]),
    fragment
      ? html("a", { id: "explain", href: `./#${fragment}` }, text(say.explain))
      : html("p", { class: "quiet" }, text(say.tooLongForLink)),
  ];
  const row = html("div", { class: "row" }, ...actions, status);
  return [...quote("failing-input", reportTerms.input(count), shown), row, answers];
}

/** As if typed, so that Ctrl+Z brings back the student's own input. */
function editInput(input: string): void {
  byId<HTMLDetailsElement>("own").open = true;
  byId("own-input").focus();
  byId<HTMLTextAreaElement>("own-input").select();
  if (work.ownInputs[work.problem] !== undefined) document.execCommand("insertText", false, input);
}

export function answersOf(idPrefix: string, expected: number, output: string): HTMLElement {
  const shown = output.trim() ? output : text(reportTerms.nothing);
  const right = html("div", {}, ...quote(`${idPrefix}expected`, reportTerms.expected, String(expected)));
  const given = html("div", {}, ...quote(`${idPrefix}output`, reportTerms.output, shown));
  return html("div", { class: "answers" }, right, given);
}

/** The line as it was judged, and any change to it, folded away. */
function lineOf(source: string, { line, edit }: Pick<Cause, "line" | "edit">): HTMLElement[] {
  if (!line) return [];
  const code = html("code", {}, source.split("\n")[line - 1]?.trim() ?? "");
  const goThere = button(text(sayOf.line(line)), () => goToLine(line));
  const row = html("div", { class: "row source-line" }, goThere, code);
  if (edit === undefined) return [row];
  const change = [html("pre", {}, edit || text(say.lineRemoved)), html("button", { id: "apply-edit" })];
  return [row, html("details", { id: "edit" }, html("summary", {}, text(say.showEdit)), ...change)];
}

function causes(id: string, heading: Wording, list: Cause[]): HTMLElement[] {
  const items = list.map(({ code, message }) => html("li", { "data-code": code }, text(message)));
  return items.length > 0 ? [html("h3", {}, text(heading)), html("ul", { id }, ...items)] : [];
}
