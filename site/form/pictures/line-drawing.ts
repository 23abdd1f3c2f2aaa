import "./line-drawing.css";
import type { Lang } from "@dice-and-lines/core";
import { type LinesExplanation, piecesTitle, shownOf, linesTerms as terms } from "@dice-and-lines/core/pages";
import { html, scroller, svg } from "../../shared/dom.ts";
import { drawAxis, drawBar } from "./line-drawing/axis.ts";
import { drawCoverage } from "./line-drawing/coverage.ts";
import { evenScale } from "./line-drawing/scale.ts";
import { drawSweep, STEPS_IN_VIEW } from "./line-drawing/sweep.ts";
import { say } from "./line-drawing/wording.ts";
import type { Picture } from "./picture.ts";

function listPieces({ pieces, pieceCount }: LinesExplanation, lang: Lang): Node[] {
  const title = piecesTitle(pieceCount)[lang];
  const list = pieces.map(([start, end]) => `[${start},\u00a0${end}]`).join(" \u2002");
  return [
    html("h3", {}, title),
    html("p", { class: "quiet" }, shownOf(pieces.length, pieceCount, terms.pieces)[lang]),
    ...(list ? [scroller(title, "pieces", list)] : []),
  ];
}

export const linesPicture: Picture<LinesExplanation> = {
  figure(lang) {
    const scale = evenScale(0, 7);
    const example = svg(
      "svg",
      { height: 58, "aria-hidden": "true" },
      drawBar(scale, [1, 4], 3, 3, "segment"),
      drawBar(scale, [3, 6], 12, 3, "segment"),
      drawBar(scale, [1, 6], 22, 10, "added"),
      drawAxis(scale, 36),
    );
    return [html("div", { class: "lines example" }, example), html("figcaption", {}, say.figure[lang])];
  },

  explain(explanation, { count, choice, lang }) {
    const { steps, coverage } = explanation;
    return [
      ...(count > STEPS_IN_VIEW ? drawCoverage(coverage, lang) : []),
      html("h3", {}, terms.steps[lang]),
      ...drawSweep(steps, count, choice, lang),
      ...listPieces(explanation, lang),
    ];
  },
};
