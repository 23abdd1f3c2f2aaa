// How much is drawn along the whole range, for an input with more segments than the sweep shows at once.

import type { Lang } from "@dice-and-lines/core";
import { type Coverage, sum } from "@dice-and-lines/core/pages";
import { html, svg } from "../../../shared/dom.ts";
import { drawAxis, drawBar } from "./axis.ts";
import { evenScale } from "./scale.ts";
import { drawnShare, say } from "./wording.ts";

const TOP = 20;
const HEIGHT = 64;
/** More would be thinner than a phone can draw, and would run together. */
const MAX_BARS = 40;

/** The fullest bar is drawn whole, and none is too low to see, however little is drawn. */
export function drawCoverage({ from, to, sliceLength, drawn }: Coverage, lang: Lang): Node[] {
  const scale = evenScale(from, to);
  const slicesPerBar = Math.ceil(drawn.length / MAX_BARS);
  const bars: { span: number[]; filled: number }[] = [];
  for (let slice = 0; slice < drawn.length; slice += slicesPerBar) {
    const start = from + slice * sliceLength;
    const end = Math.min(to, start + slicesPerBar * sliceLength);
    const filled = sum(drawn.slice(slice, slice + slicesPerBar)) / (end - start);
    if (filled > 0) bars.push({ span: [start, end], filled });
  }
  if (bars.length === 0) return [];
  const fullest = Math.max(...bars.map(({ filled }) => filled));

  const share = drawnShare(sum(drawn), to - from)[lang];
  const topLabel = fullest.toLocaleString(lang, { style: "percent", maximumSignificantDigits: 2 });
  const chart = svg(
    "svg",
    { height: TOP + HEIGHT + 26, role: "img", "aria-label": `${from} … ${to}. ${share}` },
    svg("text", { y: TOP - 5 }, topLabel),
    drawBar(scale, [from, to], TOP, HEIGHT, "track"),
    ...bars.map(({ span, filled }) => {
      const height = Math.max(3, (HEIGHT * filled) / fullest);
      return drawBar(scale, span, TOP + HEIGHT - height, height, "added");
    }),
    drawAxis(scale, TOP + HEIGHT + 1),
  );
  return [
    html("h3", {}, say.coverage[lang]),
    html("p", { class: "quiet" }, `${share} ${say.coverageKey[lang]}`),
    html("div", { class: "lines coverage" }, chart),
  ];
}
