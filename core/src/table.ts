import { grouped, type Wording } from "./language.ts";

/** Right-aligned columns for a terminal, where a Hangul syllable is two cells wide. */
export function formatTable(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map(String));
  const widthOf = (cell: string): number => cell.replace(/[가-힣]/g, "--").length;
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => widthOf(row[column]))));
  const pad = (cell: string, column: number): string => " ".repeat(widths[column] - widthOf(cell)) + cell;
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** [2, 2, 1] gives [2, 4, 5]. */
export function runningTotals(amounts: number[]): number[] {
  let total = 0;
  return amounts.map((amount) => {
    total += amount;
    return total;
  });
}

/** Says how much of a list is shown; empty when all of it is. */
export function shownOf(shown: number, count: number): Wording {
  if (shown === count) return { en: "", ko: "" };
  return {
    en: `Showing the first ${shown} of ${grouped(count)}.`,
    ko: `전체 ${grouped(count)}개 중 처음 ${shown}개만 표시합니다.`,
  };
}
