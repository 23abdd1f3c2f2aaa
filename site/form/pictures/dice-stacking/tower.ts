// One tower, as a table with a row for each die.

import type { Lang } from "@dice-and-lines/core";
import { type PlacedDie, runningTotals, diceTerms as terms } from "@dice-and-lines/core/pages";
import { FACE_LETTERS } from "@dice-and-lines/core/problems";
import { html, scroller } from "../../../shared/dom.ts";
import { colourClassOf, drawFace } from "./faces.ts";

/** A tower of up to this many dice is shown whole. A taller one scrolls. */
const MAX_UNSCROLLED_DICE = 12;

/** `dice` has the numbers on faces A to F of each die. */
export function drawTower(tower: PlacedDie[], dice: number[][], title: string, lang: Lang): HTMLElement {
  const totals = runningTotals(tower.map(({ side }) => side));
  const rows = tower.map(({ bottom, top, side }, index) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, String(index + 1)),
      drawCell(dice[index], bottom),
      drawCell(dice[index], top),
      drawCell(dice[index], side, "front"),
      html("td", {}, `+${side} = ${totals[index]}`),
    ),
  );
  const columns = [terms.die, terms.bottom, terms.top, terms.side, terms.total];
  const headings = columns.map((column) => html("th", { scope: "col" }, column[lang]));
  const head = html("thead", {}, html("tr", {}, ...headings));
  // The first die is the last row, so that the tower stands on the ground.
  const body = html("tbody", {}, ...rows.toReversed());
  const className = tower.length > MAX_UNSCROLLED_DICE ? "tower" : "tower whole";
  return scroller(title, className, html("table", {}, head, body));
}

function drawCell(die: number[], number: number, className?: string): HTMLElement {
  const face = die.indexOf(number);
  const letter = html("b", {}, `${FACE_LETTERS[face]} `);
  return html("td", { class: colourClassOf(face) }, letter, drawFace(number, className));
}
