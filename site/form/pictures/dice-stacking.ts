// The six totals, each a button that shows its tower.

import "./dice-stacking.css";
import type { Lang } from "@dice-and-lines/core";
import { type DiceExplanation, shownOf, diceTerms as terms } from "@dice-and-lines/core/pages";
import { FACE_LETTERS } from "@dice-and-lines/core/problems";
import { html } from "../../shared/dom.ts";
import { colourClassOf, drawFace, drawNet } from "./dice-stacking/faces.ts";
import { drawTower } from "./dice-stacking/tower.ts";
import { say, towerTitle } from "./dice-stacking/wording.ts";
import type { Picture, View } from "./picture.ts";

/** Six larger totals do not fit across a phone. */
const MAX_SHORT_TOTAL = 9999;

export const dicePicture: Picture<DiceExplanation> = { figure: drawNet, explain };

function explain(explanation: DiceExplanation, view: View): Node[] {
  const { choice, lang } = view;
  const best = Math.max(...explanation.totals);
  const buttons = drawTotals(explanation, best, lang);
  const chosenTower = html("div");

  function choose(face: number): void {
    choice.index = face;
    for (const button of buttons) button.setAttribute("aria-pressed", String(button === buttons[face]));
    chosenTower.replaceChildren(...drawTowerOn(face, explanation, view));
  }
  for (const [face, button] of buttons.entries()) button.addEventListener("click", () => choose(face));
  choose(choice.index ?? explanation.totals.indexOf(best));

  return [
    html("h3", {}, terms.totals[lang]),
    html("p", { class: "quiet" }, say.choose[lang]),
    html("div", { class: best <= MAX_SHORT_TOTAL ? "totals" : "totals long-numbers" }, ...buttons),
    chosenTower,
  ];
}

function drawTotals({ firstDie, totals }: DiceExplanation, best: number, lang: Lang): HTMLButtonElement[] {
  return totals.map((total, face) =>
    html(
      "button",
      { type: "button", id: `total-${face}`, class: colourClassOf(face) },
      html("span", {}, FACE_LETTERS[face]),
      drawFace(firstDie[face]),
      html("strong", {}, String(total)),
      html("small", {}, total === best ? `★ ${terms.best[lang]}` : ""),
    ),
  );
}

/** The tower that has this face of the first die at the bottom. */
function drawTowerOn(face: number, { totals, towers, dice }: DiceExplanation, { count, lang }: View): Node[] {
  const title = towerTitle(FACE_LETTERS[face], totals[face])[lang];
  const howManyShown = shownOf(towers[face].length, count, terms.dice)[lang];
  return [
    html("h3", {}, title),
    html("p", { class: "quiet" }, `${say.rule[lang]} ${howManyShown}`),
    html("figure", { class: "quiet" }, ...drawNet(lang)),
    drawTower(towers[face], dice, title, lang),
  ];
}
