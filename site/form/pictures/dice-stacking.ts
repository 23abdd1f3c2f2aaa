import "./dice-stacking.css";
import type { Lang } from "@dice-and-lines/core";
import type { DiceExplanation, PlacedDie } from "@dice-and-lines/core/pages";
import { runningTotals, shownOf, diceTerms as terms } from "@dice-and-lines/core/pages";
import { FACE_LETTERS, FACES, OPPOSITE } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import { html, scroller, svg } from "../../shared/dom.ts";
import type { Picture } from "./picture.ts";

const say = {
  net: { en: "A die, unfolded. Opposite faces:", ko: "주사위 전개도. 마주 보는 면:" },
  choose: { en: "Choose one to see its tower.", ko: "하나를 고르면 그 탑을 보여 줍니다." },
  rule: {
    en: "A die's bottom matches the top of the die under it. Its top is the opposite face, and its largest side faces us.",
    ko: "각 주사위의 아랫면은 바로 아래 주사위의 윗면과 같고, 그 맞은편 면이 윗면이 됩니다. 옆면 중 가장 큰 수가 앞에 오도록 돌립니다.",
  },
} satisfies Record<string, Wording>;

const towerTitle = (letter: string, total: number): Wording => ({
  en: `The tower with ${letter} at the bottom: total ${total}`,
  ko: `아랫면이 ${letter}일 때의 탑: 합 ${total}`,
});

/** A tower of up to this many dice is shown whole. A taller one scrolls. */
const MAX_UNSCROLLED_DICE = 12;
/** Where the pips of 1 to 6 lie, in a grid of nine cells numbered row by row. */
const PIP_CELLS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** Where A to F lie in the net, in a grid four cells wide. */
const NET_CELLS = [1, 4, 5, 6, 7, 9];

/** Opposite faces have one colour, in the net and in the tower. */
const pairOf = (face: number): string => `pair-${Math.min(face, OPPOSITE[face])}`;

function drawNet(lang: Lang): Node[] {
  const faces = NET_CELLS.flatMap((cell, face) => {
    const [x, y] = [1 + 30 * (cell % 4), 1 + 30 * Math.floor(cell / 4)];
    return [
      svg("rect", { class: pairOf(face), x, y, width: 30, height: 30 }),
      svg("text", { x: x + 15, y: y + 20 }, FACE_LETTERS[face]),
    ];
  });
  const pairs = [0, 1, 2].map((face) => `${FACE_LETTERS[face]}↔${FACE_LETTERS[OPPOSITE[face]]}`);
  return [
    svg("svg", { class: "net", width: 122, height: 92, "aria-hidden": "true" }, ...faces),
    html("figcaption", {}, `${say.net[lang]} `, html("b", {}, pairs.join("\u00a0 "))),
  ];
}

function drawFace(number: number, className = ""): SVGElement {
  return svg(
    "svg",
    { class: `face ${className}`, viewBox: "0 0 40 40", role: "img", "aria-label": number },
    svg("rect", { x: 0.75, y: 0.75, width: 38.5, height: 38.5, rx: 7 }),
    ...PIP_CELLS[number - 1].map((cell) =>
      svg("circle", { cx: 10.5 + 9.5 * (cell % 3), cy: 10.5 + 9.5 * Math.floor(cell / 3), r: 3.6 }),
    ),
  );
}

function drawTotals({ firstDie, totals }: DiceExplanation, lang: Lang): HTMLButtonElement[] {
  const best = Math.max(...totals);
  return totals.map((total, face) =>
    html(
      "button",
      { type: "button", id: `total-${face}`, class: pairOf(face) },
      html("span", {}, FACE_LETTERS[face]),
      drawFace(firstDie[face]),
      html("strong", {}, String(total)),
      html("small", {}, total === best ? `★ ${terms.best[lang]}` : ""),
    ),
  );
}

/** The first die is the table's last row, so that the tower stands on the ground. */
function drawTower(tower: PlacedDie[], dice: number[], title: string, lang: Lang): HTMLElement {
  const sums = runningTotals(tower.map(({ side }) => side));
  const rows = tower.map(({ bottom, top, side }, die) => {
    const faces = [bottom, top, side].map((number) => {
      const face = dice.indexOf(number, FACES * die) % FACES;
      const drawn = drawFace(number, number === side ? "front" : "");
      return html("td", { class: pairOf(face) }, html("b", {}, `${FACE_LETTERS[face]} `), drawn);
    });
    const total = html("td", {}, `+${side} = ${sums[die]}`);
    return html("tr", {}, html("th", { scope: "row" }, String(die + 1)), ...faces, total);
  });
  const columns = [terms.die, terms.bottom, terms.top, terms.side, terms.total];
  const head = html("tr", {}, ...columns.map((column) => html("th", { scope: "col" }, column[lang])));
  return scroller(
    title,
    tower.length > MAX_UNSCROLLED_DICE ? "tower" : "tower whole",
    html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows.reverse())),
  );
}

export const dicePicture: Picture<DiceExplanation> = {
  figure: drawNet,

  explain(explanation, { count, rows = [], choice, lang }) {
    const { totals, towers } = explanation;
    const best = Math.max(...totals);
    const cards = drawTotals(explanation, lang);
    const dice = [...rows.slice(0, FACES * towers[0].length)];
    const shown = shownOf(towers[0].length, count, terms.dice)[lang];
    const chosen = html("div");
    const show = (face: number): void => {
      choice.index = face;
      for (const [each, card] of cards.entries()) card.setAttribute("aria-pressed", String(each === face));
      const title = towerTitle(FACE_LETTERS[face], totals[face])[lang];
      chosen.replaceChildren(
        html("h3", {}, title),
        html("p", { class: "quiet" }, `${say.rule[lang]} ${shown}`),
        html("figure", { class: "quiet" }, ...drawNet(lang)),
        drawTower(towers[face], dice, title, lang),
      );
    };
    for (const [face, card] of cards.entries()) card.addEventListener("click", () => show(face));
    show(choice.index ?? totals.indexOf(best));

    return [
      html("h3", {}, terms.totals[lang]),
      html("p", { class: "quiet" }, say.choose[lang]),
      html("div", { class: best < 10_000 ? "totals" : "totals long-numbers" }, ...cards),
      chosen,
    ];
  },
};
