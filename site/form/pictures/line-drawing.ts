import "./line-drawing.css";
import type { Lang } from "@dice-and-lines/core";
import { type LinesExplanation, piecesTitle, shownOf, linesTerms as terms } from "@dice-and-lines/core/pages";
import { html, scroller, svg } from "../../shared/dom.ts";
import type { Picture } from "../picture.ts";
import { drawAxis, drawBar } from "./line-drawing/axis.ts";
import { drawCoverage } from "./line-drawing/coverage.ts";
import { evenScale } from "./line-drawing/scale.ts";
import { drawSweep } from "./line-drawing/sweep.ts";
import { say } from "./line-drawing/wording.ts";

function listPieces({ pieces, pieceCount }: LinesExplanation, lang: Lang): Node[] {
  const title = piecesTitle(pieceCount)[lang];
  const items = pieces.map(([start, end]) => html("li", {}, `[${start}, ${end}]`));
  return [
    html("h3", {}, title),
    html("p", { class: "quiet" }, shownOf(pieces.length, pieceCount)[lang]),
    ...(items.length > 0 ? [scroller(title, "pieces", html("ul", { class: "row" }, ...items))] : []),
  ];
}

export const linesPicture: Picture<LinesExplanation> = {
  figure(lang) {
    const scale = evenScale(0, 7);
    const example = svg(
      "svg",
      { height: 58, "aria-hidden": "true" },
      drawBar(scale, 1, 4, 3, 3, "segment"),
      drawBar(scale, 3, 6, 12, 3, "segment"),
      drawBar(scale, 1, 6, 22, 10, "added"),
      drawAxis(scale, 36),
    );
    return [html("div", { class: "lines example" }, example), html("figcaption", {}, say.figure[lang])];
  },

  working(explanation, count, choice, lang) {
    const { steps, coverage } = explanation;
    return [
      ...(count > steps.length ? drawCoverage(coverage, lang) : []),
      html("h3", {}, terms.steps[lang]),
      ...drawSweep(steps, count, choice, lang),
      ...listPieces(explanation, lang),
    ];
  },
};
