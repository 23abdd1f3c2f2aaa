// Step 5, the one rule: no row is left out. If a line outside the input could be a row, there is no answer.

import { couldBeRowAnywhere } from "./row-like.ts";
import { isWholeNumber, type Line, looksLikeNumber, wordsOf } from "./words.ts";

/** Above the count, a title may hold stray numbers, but not numbers alone. */
export function leftOutAbove(above: Line[], columns: string[]): Line | undefined {
  const isRowLike = couldBeRowAnywhere(columns);
  return above.find((line) => line.kind === "numbers" || isRowLike(line));
}

/** The same holds under the last row, with two differences. */
export function leftOutBelow(below: Line[], columns: string[]): Line | undefined {
  // The very next line is trusted less, since it may be one more row with a slip.
  if (below.length > 0 && couldBeRowRightUnderRows(below[0], columns.length)) return below[0];

  // Further down, one number alone may stand under words, as a sample's output does.
  const isOutput = (line: Line, above?: Line): boolean =>
    line.numberCount === 1 && above !== undefined && above.kind !== "numbers";

  const isRowLike = couldBeRowAnywhere(columns);
  return below.find(
    (line, at) => (line.kind === "numbers" && !isOutput(line, below[at - 1])) || isRowLike(line),
  );
}

/** False for `Output: 5`, `=> 5` and `int best = 0;`. */
function couldBeRowRightUnderRows(line: Line, width: number): boolean {
  if (line.kind === "no-numbers") return false;
  return opensWithNumber(line) || hasNumbersOfRow(line, width) || hasCellsOfRow(line, width);
}

const LETTER_BEFORE_ANY_DIGIT = /^\P{N}*[\p{L}\ufffd]/u;
const OPENING_ARROW = /^(?:=|->|→)/;
/** `6-7`, but not a date. */
const RANGE = /(?<![\d-])(\d+)-(\d+)(?![\d-])/;
const BETWEEN_CELLS = /[,;\t|]/;

/** `5`, `6 x`, `// 5`: no word or arrow says what the number is. */
function opensWithNumber({ text }: Line): boolean {
  return !LETTER_BEFORE_ANY_DIGIT.test(text) && !OPENING_ARROW.test(text);
}

/** `from 6 to 7`: enough numbers for a row, however far apart. A program's statement may have as many. */
function hasNumbersOfRow({ text, unmarked }: Line, width: number): boolean {
  const isStatement = text.includes(";");
  const words = wordsOf(unmarked.replace(RANGE, "$1 $2"));
  return !isStatement && words.filter(looksLikeNumber).length >= width;
}

/** `#N/A,9`: as many cells as a row has, and a number in one of them. */
function hasCellsOfRow({ unmarked }: Line, width: number): boolean {
  const cells = unmarked
    .split(BETWEEN_CELLS)
    .map(wordsOf)
    .filter((words) => words.length > 0);
  return cells.length === width && cells.some((words) => words.every(isWholeNumber));
}
