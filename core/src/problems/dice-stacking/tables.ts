import type { Lang, Wording } from "../../language.ts";
import { runningTotals, shownOf } from "../../listing.ts";
import { formatTable } from "../../table.ts";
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

export function formatExplanation(
  { firstDie, totals, tower }: DiceExplanation,
  count: number,
  lang: Lang,
): string {
  const header = (...names: (keyof typeof terms)[]): string[] => names.map((name) => terms[name][lang]);
  const best = Math.max(...totals);
  const sums = runningTotals(tower.map(({ side }) => side));
  return [
    terms.totals[lang],
    formatTable([
      [...header("face", "bottom", "total"), ""],
      ...totals.map((sum, face) => [
        FACE_LETTERS[face],
        firstDie[face],
        sum,
        sum === best ? terms.best[lang] : "",
      ]),
    ]),
    "",
    terms.tower[lang],
    formatTable([
      header("die", "bottom", "top", "side", "total"),
      ...tower.map(({ bottom, top, side }, die) => [die + 1, bottom, top, side, sums[die]]),
    ]),
    shownOf(tower.length, count, terms.dice)[lang],
  ]
    .join("\n")
    .trimEnd();
}
