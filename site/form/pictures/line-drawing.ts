// The whole range, the sweep from left to right, and the pieces that it leaves.

import "./line-drawing.css";
import type { Lang } from "@dice-and-lines/core";
import { type LinesExplanation, piecesTitle, shownOf, linesTerms as terms } from "@dice-and-lines/core/pages";
import { html, NO_BREAK_SPACE, scroller, svg } from "../../shared/dom.ts";
import { drawAxis, drawBar } from "./line-drawing/axis.ts";
import { drawCoverage } from "./line-drawing/coverage.ts";
import { evenScale } from "./line-drawing/scale.ts";
import { drawSweep, STEPS_IN_VIEW } from "./line-drawing/sweep.ts";
import { say } from "./line-drawing/wording.ts";
import type { Picture, View } from "./picture.ts";

const WIDE_SPACE = " \u2002";

export const linesPicture: Picture<LinesExplanation> = { figure, explain };

function figure(lang: Lang): Node[] {
  const scale = evenScale(0, 7);
  const example = svg(
    "svg",
    { height: 58, "aria-hidden": "true" },
    drawBar(scale, { start: 1, end: 4 }, { kind: "segment", y: 3, height: 3 }),
    drawBar(scale, { start: 3, end: 6 }, { kind: "segment", y: 12, height: 3 }),
    drawBar(scale, { start: 1, end: 6 }, { kind: "added", y: 22, height: 10 }),
    drawAxis(scale, 36),
  );
  return [html("div", { class: "lines example" }, example), html("figcaption", {}, say.figure[lang])];
}

function explain(explanation: LinesExplanation, view: View): Node[] {
  const { count, lang } = view;
  const wholeRange = count > STEPS_IN_VIEW ? drawCoverage(explanation.coverage, lang) : [];
  return [
    ...wholeRange,
    html("h3", {}, terms.steps[lang]),
    ...drawSweep(explanation.steps, view),
    ...listPieces(explanation, lang),
  ];
}

function listPieces({ pieces, pieceCount }: LinesExplanation, lang: Lang): Node[] {
  const title = piecesTitle(pieceCount)[lang];
  const parts: Node[] = [
    html("h3", {}, title),
    html("p", { class: "quiet" }, shownOf(pieces.length, pieceCount, terms.pieces)[lang]),
  ];
  const written = pieces.map(([start, end]) => `[${start},${NO_BREAK_SPACE}${end}]`);
  if (written.length > 0) parts.push(scroller(title, "pieces", written.join(WIDE_SPACE)));
  return parts;
}
