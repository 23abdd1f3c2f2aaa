import type { Wording } from "../../language.ts";
import { runningTotals, shownOf, type Table } from "../../listing.ts";
import { type DiceExplanation, FACE_LETTERS } from "./solver.ts";

export const terms = {
  totals: { en: "The total for each bottom of the first die", ko: "첫 주사위의 아랫면에 따른 합" },
  tower: { en: "The best tower, from the ground up", ko: "합이 가장 큰 탑 (바닥부터)" },
  face: { en: "face", ko: "면" },
  best: { en: "best", ko: "최대" },
  die: { en: "die", ko: "주사위" },
  dice: { en: "dice", ko: "주사위" },
  bottom: { en: "bottom", ko: "아랫면" },
  top: { en: "top", ko: "윗면" },
  side: { en: "side", ko: "옆면" },
  total: { en: "total", ko: "합" },
} satisfies Record<string, Wording>;

export function tablesOf({ firstDie, totals, tower }: DiceExplanation, count: number): Table[] {
  const { face, best, die, dice, bottom, top, side, total } = terms;
  const mark = (sum: number): Wording | string => (sum === Math.max(...totals) ? best : "");
  const faces = totals.map((sum, at) => [FACE_LETTERS[at], firstDie[at], sum, mark(sum)]);
  const sums = runningTotals(tower.map((placed) => placed.side));
  const placed = tower.map((one, at) => [at + 1, one.bottom, one.top, one.side, sums[at]]);
  const footer = shownOf(tower.length, count, dice);
  return [
    { title: terms.totals, rows: [[face, bottom, total, ""], ...faces] },
    { title: terms.tower, rows: [[die, bottom, top, side, total], ...placed], footer },
  ];
}
