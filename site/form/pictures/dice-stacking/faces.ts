// A die's faces: one with its pips, or all six unfolded. A face is 0 to 5, for A to F.

import type { Lang } from "@dice-and-lines/core";
import { FACE_LETTERS, OPPOSITE } from "@dice-and-lines/core/problems";
import { html, NO_BREAK_SPACE, svg } from "../../../shared/dom.ts";
import { say } from "./wording.ts";

/** Where the pips of each number lie, in a grid of nine cells numbered row by row. */
const PIP_CELLS: Record<number, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};
const PIP_MARGIN = 10.5;
const PIP_SPACING = 9.5;

/** Where A to F lie in the net. */
const NET_CELLS = [
  { row: 0, column: 1 },
  { row: 1, column: 0 },
  { row: 1, column: 1 },
  { row: 1, column: 2 },
  { row: 1, column: 3 },
  { row: 2, column: 1 },
];
const NET_CELL_SIZE = 30;
/** A, B and C: one face of each opposite pair. */
const FIRST_OF_PAIRS = [0, 1, 2];

/** Opposite faces have one colour, in the net and in the tower. */
export function colourClassOf(face: number): string {
  return `pair-${Math.min(face, OPPOSITE[face])}`;
}

export function drawFace(number: number, className = ""): SVGElement {
  const outline = svg("rect", { x: 0.75, y: 0.75, width: 38.5, height: 38.5, rx: 7 });
  const pips = PIP_CELLS[number].map((cell) => {
    const cx = PIP_MARGIN + PIP_SPACING * (cell % 3);
    const cy = PIP_MARGIN + PIP_SPACING * Math.floor(cell / 3);
    return svg("circle", { cx, cy, r: 3.6 });
  });
  const attributes = { class: `face ${className}`, viewBox: "0 0 40 40", role: "img", "aria-label": number };
  return svg("svg", attributes, outline, ...pips);
}

export function drawNet(lang: Lang): Node[] {
  const net = svg("svg", { class: "net", width: 122, height: 92, "aria-hidden": "true" });
  for (const [face, { row, column }] of NET_CELLS.entries()) {
    const x = 1 + NET_CELL_SIZE * column;
    const y = 1 + NET_CELL_SIZE * row;
    net.append(
      svg("rect", { class: colourClassOf(face), x, y, width: NET_CELL_SIZE, height: NET_CELL_SIZE }),
      svg("text", { x: x + 15, y: y + 20 }, FACE_LETTERS[face]),
    );
  }
  const pairs = FIRST_OF_PAIRS.map((face) => `${FACE_LETTERS[face]}↔${FACE_LETTERS[OPPOSITE[face]]}`);
  return [net, html("figcaption", {}, `${say.net[lang]} `, html("b", {}, pairs.join(`${NO_BREAK_SPACE} `)))];
}
