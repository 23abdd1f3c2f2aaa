// Step 4: every count is tried with the rows that follow it. An input has one of four layouts:
//
//   a row on each line    a number on each line    all rows on one line    everything on one line
//   2                     2                        2                       2 1 3 2 5
//   1 3                   1                        1 3 2 5
//   2 5                   3 (and so on)

import { type Line, numbersOf } from "./words.ts";

/** A count and the rows that follow it, be they as many as it says or not. */
export interface Attempt {
  count: number;
  /** How many numbers follow the count. */
  size: number;
  /** The count's line and the last row's, as places in the list of lines. */
  first: number;
  last: number;
  /** The first line of rows. There is none where everything is on the count's line. */
  top?: Line;
}

export const isWhole = ({ count, size }: Attempt, width: number): boolean =>
  count >= 1 && size === count * width;

/** `width` is how many numbers a row has. */
export function* attemptsIn(lines: Line[], width: number): Generator<Attempt> {
  for (const [at, line] of lines.entries()) {
    const starts = whatMayStart(line, lines[at - 1]);
    if (starts === "nothing") continue;
    if (line.size === 1) yield underCount(lines, at, width, starts === "any layout");
    else if (starts === "any layout" && isWhole(onOneLine(line, at), width)) yield onOneLine(line, at);
  }
}

const COUNT_BY_NAME = /\bn *[=:]/i;

/** Where a row is due, a line is more likely a faulty row than the start of an input. */
function whatMayStart(line: Line, above?: Line): "any layout" | "rows under it" | "nothing" {
  const isUnderNumbers = above?.kind === "numbers";
  const isUnderLabel = above?.kind === "labelled";
  switch (line.kind) {
    case "labelled":
      return "any layout";
    case "numbers":
      // Under `N = 2`, the line `1 3 5` is a row that is too long, and not a count with its row.
      return isUnderNumbers || (isUnderLabel && COUNT_BY_NAME.test(above.text))
        ? "rows under it"
        : "any layout";
    case "title":
      // Under `예제 입력 1`, a lone number is the count, and not the top of a column.
      return isUnderNumbers || isUnderLabel ? "nothing" : "rows under it";
    default:
      return "nothing";
  }
}

const countOn = (line: Line): number => Number(numbersOf(line)[0]);

function onOneLine(line: Line, at: number): Attempt {
  return { count: countOn(line), size: line.size - 1, first: at, last: at };
}

/** Takes lines of numbers for as long as they have the size of the first. */
function underCount(lines: Line[], first: number, width: number, allowsColumn: boolean): Attempt {
  const attempt: Attempt = { count: countOn(lines[first]), size: 0, first, last: first };
  const expected = attempt.count * width;
  const lineSizes = allowsColumn ? [width, expected, 1] : [width, expected];

  for (let at = first + 1; at < lines.length; at++) {
    const line = lines[at];
    const { top, size } = attempt;
    // Column names, or the code between two strings, are skipped while rows are missing, but not in a column.
    if (line.kind === "text" && size < expected && top?.size !== 1) continue;
    const isRow = top ? continuesRows(line, top) : opensRows(line, lineSizes);
    if (!isRow) break;
    attempt.top ??= line;
    attempt.size += line.size;
    attempt.last = at;
  }
  return attempt;
}

/** Only the first line of rows may have a label, as in `lines = [(1, 3), (6, 9)]`. */
function opensRows({ kind, size }: Line, lineSizes: number[]): boolean {
  return (kind === "numbers" || (kind === "labelled" && size > 1)) && lineSizes.includes(size);
}

const continuesRows = (line: Line, top: Line): boolean => line.kind === "numbers" && line.size === top.size;
