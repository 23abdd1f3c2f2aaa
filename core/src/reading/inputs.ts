// Step 4: every count is tried with the rows that follow it.

import { type Line, numbersOf } from "./words.ts";

/**
 *     rows     column         long-line     one-line
 *     2        2              2             2 1 3 2 5
 *     1 3      1              1 3 2 5
 *     2 5      3, and so on
 */
export type Layout = "rows" | "column" | "long-line" | "one-line";

/** A count and the rows that follow it, be they as many as it says or not. */
export interface Attempt {
  count: number;
  /** There is none where no row follows the count. */
  layout?: Layout;
  /** How many numbers follow the count. */
  numbersTaken: number;
  /** The count's line and the last row's, as places in the list of lines. */
  countAt: number;
  lastRowAt: number;
}

/** `width` is how many numbers a row has. */
export function isWhole({ count, numbersTaken }: Attempt, width: number): boolean {
  return count >= 1 && numbersTaken === count * width;
}

export function* attemptsIn(lines: Line[], width: number): Generator<Attempt> {
  for (const [at, line] of lines.entries()) {
    const layouts = layoutsThatMayStart(line, lines[at - 1]);
    if (line.numberCount === 1 && layouts.length > 0) yield takeRowsUnder(lines, at, layouts, width);
    if (line.numberCount > 1 && layouts.includes("one-line") && !isTopOfTable(line, lines[at + 1])) {
      const attempt: Attempt = {
        count: countOn(line),
        layout: "one-line",
        numbersTaken: line.numberCount - 1,
        countAt: at,
        lastRowAt: at,
      };
      if (isWhole(attempt, width)) yield attempt;
    }
  }
}

const ANY_LAYOUT: Layout[] = ["rows", "column", "long-line", "one-line"];
/** A doubtful count is believed only above whole rows, since any few numbers could make up the other layouts. */
const ONLY_ABOVE_ROWS: Layout[] = ["rows", "long-line"];
const COUNT_BY_NAME = /\bn *[=:]/i;

/** The layouts of an input whose count is on this line. */
function layoutsThatMayStart(line: Line, above?: Line): Layout[] {
  if (line.kind === "labelled") return ANY_LAYOUT;

  if (line.kind === "numbers") {
    // Under a row or under `N = 2`, the line `1 3 5` is a row that is too long, and not a count with its row.
    const isRowDue =
      above?.kind === "numbers" || (above?.kind === "labelled" && COUNT_BY_NAME.test(above.text));
    return isRowDue ? ONLY_ABOVE_ROWS : ANY_LAYOUT;
  }

  if (line.kind === "loosely-labelled") {
    // Under a row or any labelled count, the line `l 1` is a row with a slip, and not a new count.
    const isRowDue = above?.kind === "numbers" || above?.kind === "labelled";
    return isRowDue ? [] : ONLY_ABOVE_ROWS;
  }
  return [];
}

/** In a table with numbered rows, `1 10 20` only looks like a count and its row. */
function isTopOfTable(line: Line, below?: Line): boolean {
  return line.kind === "numbers" && below?.kind === "numbers" && below.numberCount === line.numberCount;
}

const countOn = (line: Line): number => Number(numbersOf(line)[0]);

/** The first line of rows sets the layout. Lines like it are taken for as long as they come, even too many. */
function takeRowsUnder(lines: Line[], countAt: number, layouts: Layout[], width: number): Attempt {
  const count = countOn(lines[countAt]);
  const numbersNeeded = count * width;
  const firstRowAt = nextWithNumbers(lines, countAt);
  const layout = layoutOpenedBy(lines[firstRowAt], width, numbersNeeded);
  if (!layout || !layouts.includes(layout)) return { count, numbersTaken: 0, countAt, lastRowAt: countAt };

  const numbersPerLine = lines[firstRowAt].numberCount;
  const isLikeFirstRow = (line?: Line): boolean =>
    line?.kind === "numbers" && line.numberCount === numbersPerLine;
  let numbersTaken = 0;
  let lastRowAt = countAt;
  let nextAt = firstRowAt;
  do {
    numbersTaken += numbersPerLine;
    lastRowAt = nextAt;
    // While rows are missing, code is passed over, as in `add("1 3"); add("2 5");`. A column has no such gaps.
    const passesOverCode = numbersTaken < numbersNeeded && layout !== "column";
    nextAt = passesOverCode ? nextWithNumbers(lines, lastRowAt) : lastRowAt + 1;
  } while (isLikeFirstRow(lines[nextAt]));
  return { count, layout, numbersTaken, countAt, lastRowAt };
}

/** The first line of rows, and only that, may have a label: `lines = [(1, 3), (6, 9)]`. */
function layoutOpenedBy(line: Line | undefined, width: number, numbersNeeded: number): Layout | undefined {
  if (line?.kind !== "numbers" && line?.kind !== "labelled") return undefined;
  if (line.numberCount === width) return "rows";
  if (line.numberCount === numbersNeeded) return "long-line";
  return line.kind === "numbers" && line.numberCount === 1 ? "column" : undefined;
}

/** The place of the next line that has a number in it, or the end. */
export function nextWithNumbers(lines: Line[], after: number): number {
  let at = after + 1;
  while (lines[at]?.kind === "no-numbers") at++;
  return at;
}
