// The place beside the form: empty, busy, or the answer with its steps.

import type { Check, ExplanationOf, Lang, ProblemName, Result } from "@dice-and-lines/core";
import { byId, html } from "../shared/dom.ts";
import { dicePicture } from "./pictures/dice-stacking.ts";
import { linesPicture } from "./pictures/line-drawing.ts";
import type { Picture } from "./pictures/picture.ts";
import { state } from "./state.ts";
import { say } from "./wording.ts";

export const pictures: { [Name in ProblemName]: Picture<ExplanationOf<Name>> } = {
  "dice-stacking": dicePicture,
  "line-drawing": linesPicture,
};

export function drawResult(lang: Lang): void {
  const result = state.outcome?.replies[lang].result;
  const busy = state.isBusy ? [html("label", { class: "busy" }, say.busy[lang], html("progress"))] : [];
  byId("result").className = result || state.isBusy ? "card" : "";
  byId("summary").replaceChildren(...(result ? drawSummary(result, lang) : busy));
  byId("actions").hidden = !result;
  byId("explanation").replaceChildren(...(result ? drawExplanation(result, lang) : []));
}

function drawSummary({ answer, check, notes }: Result, lang: Lang): Node[] {
  return [
    html("h2", {}, `${say.answer[lang]} `, html("span", { id: "answer" }, String(answer))),
    ...(check ? [drawCheck(check)] : []),
    ...notes.map(({ message }) =>
      html("p", { class: "note" }, html("strong", {}, say.note[lang]), ` ${message}`),
    ),
    html("p", { id: "where", class: "quiet" }, state.outcome?.where?.[lang] ?? ""),
  ];
}

function drawCheck({ correct, message, suspects }: Check): HTMLElement {
  const items = suspects.map((suspect) => html("li", {}, suspect.message));
  const list = items.length > 0 ? html("ul", {}, ...items) : "";
  return html("div", { id: "check", class: correct ? "right" : "wrong" }, html("p", {}, message), list);
}

function drawExplanation<Name extends ProblemName>(result: Result<Name>, lang: Lang): Node[] {
  const { problem, explanation, count } = result;
  return explanation && state.outcome
    ? pictures[problem].explain(explanation, { ...state.outcome, count, lang })
    : [];
}
