// Draws a finished report.

import type { ProblemName } from "@dice-and-lines/core";
import type { Wording } from "@dice-and-lines/core/text";
import { type Cause, type Failure, MAX_SHOWN_ROWS, type Report, reportTerms } from "@dice-and-lines/judge";
import { button, byId, html, scroller } from "../shared/dom.ts";
import { copy, saveFile } from "../shared/export.ts";
import { currentLang } from "../shared/language.ts";
import { toFragment } from "../shared/share-link.ts";
import { say } from "./wording.ts";

const TONES: Partial<Record<Report["verdict"], string>> = { passed: "right", undecided: "note" };
/** Far more rows than a link can hold. */
const MAX_LINKED_ROWS = 10_000;

const text = (wording: Wording): string => wording[currentLang()];

export function drawReport(problem: ProblemName, report: Report | undefined): void {
  const verdict = byId("verdict");
  verdict.className = report ? (TONES[report.verdict] ?? "wrong") : "";
  verdict.replaceChildren(...(report ? summaryOf(report) : []));
  byId("report").replaceChildren(...(report ? evidenceOf(problem, report) : []));
  if (report) verdict.dataset.verdict = report.verdict;
  else delete verdict.dataset.verdict;
}

/** A sentence, and a link to the ways of judging outside the browser. */
export function pointingElsewhere(label: Wording, sentence = ""): HTMLElement {
  const link = html("a", { href: "#elsewhere" }, text(label));
  return html("p", {}, sentence, " ", link);
}

function summaryOf({ verdict, headline, details }: Report): HTMLElement[] {
  const sentences = verdict === "passed" ? [...details, say.noLimits] : details;
  return [
    html("h2", {}, text(headline)),
    ...sentences.map((sentence) => html("p", {}, text(sentence))),
    ...(verdict === "undecided" || verdict === "too-slow" ? [pointingElsewhere(say.useCommand)] : []),
  ];
}

function evidenceOf(problem: ProblemName, { failure, toolMessage, suspects, clues }: Report): HTMLElement[] {
  return [
    ...(failure ? failureOf(problem, failure) : []),
    ...quote(
      "error-output",
      failure ? reportTerms.errorOutput : say.message,
      failure?.errorOutput ?? toolMessage,
    ),
    ...causes("clues", reportTerms.clues, clues),
    ...causes("suspects", reportTerms.suspects, suspects),
  ];
}

function failureOf(problem: ProblemName, { input, count, expected, output }: Failure): HTMLElement[] {
  const isLong = count > MAX_SHOWN_ROWS;
  const shown = isLong ? `${input.split("\n", MAX_SHOWN_ROWS + 1).join("\n")}\n…` : input;
  const mine = /^-?\d{1,15}$/.test(output) ? output : "";
  const fragment = count <= MAX_LINKED_ROWS && toFragment({ problem, input, mine });
  const status = html("p", { class: "quiet", "aria-live": "polite" });
  const actions = [
    button(text(say.copyInput), () => copy(input, status, say.copied)),
    ...(isLong ? [button(text(say.saveInput), () => saveFile(`failing-${problem}.txt`, input))] : []),
    fragment
      ? html("a", { id: "explain", href: `./#${fragment}` }, text(say.explain))
      : html("p", { class: "quiet" }, text(say.tooLongForLink)),
  ];
  return [
    ...quote("failing-input", reportTerms.input(count), shown),
    html("div", { class: "row" }, ...actions, status),
    html(
      "div",
      { class: "answers" },
      html("div", {}, ...quote("expected", reportTerms.expected, String(expected))),
      html("div", {}, ...quote("output", reportTerms.output, output || text(reportTerms.nothing))),
    ),
  ];
}

function quote(id: string, heading: Wording, content = ""): HTMLElement[] {
  if (!content.trim()) return [];
  return [html("h3", {}, text(heading)), scroller(text(heading), "", html("pre", { id }, content.trimEnd()))];
}

function causes(id: string, heading: Wording, list: Cause[]): HTMLElement[] {
  const items = list.map(({ code, message }) => html("li", { "data-code": code }, text(message)));
  return items.length > 0 ? [html("h3", {}, text(heading)), html("ul", { id }, ...items)] : [];
}
