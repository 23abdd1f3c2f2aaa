// Horizontal positions are percentages and vertical ones pixels: a picture fits any width, and its text keeps its size.

import { svg } from "../../../shared/dom.ts";
import { NARROWEST, type Scale } from "./scale.ts";

/** The most that a digit of a label takes, and the space between two labels. */
const DIGIT_WIDTH = 8;

export function drawBar(
  { percent }: Scale,
  [start, end]: number[],
  y: number,
  height: number,
  kind: string,
): SVGElement {
  const left = percent(start);
  if (start === end) return svg("circle", { class: kind, cx: `${left}%`, cy: y + height / 2, r: 2.5 });
  return svg("rect", { class: kind, x: `${left}%`, width: `${percent(end) - left}%`, y, height });
}

/** A number line. Both ends have a label, and so does each other tick that has room for one. */
export function drawAxis({ ticks, percent, shortened }: Scale, y: number): SVGElement {
  const last = ticks.length - 1;
  const widthOf = (tick: number): number => DIGIT_WIDTH * String(tick).length;
  const roomEnds = NARROWEST - widthOf(ticks[last]) - DIGIT_WIDTH;
  let roomStarts = widthOf(ticks[0]) + DIGIT_WIDTH;

  const marks = ticks.flatMap((tick, index) => {
    const x = `${percent(tick)}%`;
    const line = svg("line", { x1: x, x2: x, y1: y, y2: y + 5 });
    const label = (anchor: string): SVGElement =>
      svg("text", { x, y: y + 18, "text-anchor": anchor }, String(tick));
    if (index === 0) return [line, label(last === 0 ? "middle" : "start")];
    if (index === last) return [line, label("end")];
    const left = (NARROWEST * percent(tick)) / 100 - widthOf(tick) / 2;
    if (left < roomStarts || left + widthOf(tick) > roomEnds) return [line];
    roomStarts = left + widthOf(tick) + DIGIT_WIDTH;
    return [line, label("middle")];
  });
  const breaks = shortened.map((x) => svg("text", { class: "shortened", x: `${x}%`, y: y + 3 }, "//"));
  return svg("g", { class: "axis" }, svg("line", { x1: 0, x2: "100%", y1: y, y2: y }), ...marks, ...breaks);
}
