// Step 5, the one rule: no row is left out. If a line outside the input could be a row, there is no answer.

import { isNumber, isWholeNumber, type Line, wordsOf } from "./words.ts";

/** The first line above the count that could be a row. A title may hold stray numbers, but not numbers alone. */
export function leftOutAbove(above: Line[], columns: string[]): Line | undefined {
  const couldBeRow = rowTest(columns);
  return above.find((line) => line.kind === "numbers" || couldBeRow(line));
}

/** The first line under the last row that could be another. */
export function leftOutBelow(below: Line[], columns: string[]): Line | undefined {
  if (below.length > 0 && mayContinueRows(below[0], columns.length)) return below[0];
  const couldBeRow = rowTest(columns);
  return below.find((line, at) => {
    // One number under a line with words is taken for the sample's output.
    const isOutput = line.size === 1 && below[at - 1]?.kind !== "numbers";
    return (line.kind === "numbers" && !isOutput) || couldBeRow(line);
  });
}

function rowTest(columns: string[]): (line: Line) => boolean {
  const sideBySide = sideBySidePattern(columns);
  return (line) => holdsRow(line, sideBySide) || isRowWithSlip(line, columns.length);
}

// A number here is no part of a name, a decimal, a date or a time: x1, 1.5, 2024-03-15, 21:04.
const START_OF_NUMBER = /(?<![a-z\d]|\d[-./:])/.source;
const END_OF_NUMBER = /(?!\d|[-./:]\d)/.source;
const GAP = /[ \t,;|"']+/.source;

/** As many whole numbers side by side as a row has, whatever is around them: `// 6 7`, `add(6, 7)`, `x=6, y=7`. */
function sideBySidePattern(columns: string[]): RegExp {
  const laterNumbers = columns.slice(1).map((name) => `${GAP}(?:${name} ?[=:] ?)?[-+]?\\d+`);
  return new RegExp(`${START_OF_NUMBER}\\d+${laterNumbers.join("")}${END_OF_NUMBER}`, "i");
}

function holdsRow({ text }: Line, sideBySide: RegExp): boolean {
  // A problem page has two things that only look like rows: its table of statistics, and limits such as 1,000,000.
  const isStatistics = text.includes("MB") && text.includes("%");
  return !isStatistics && sideBySide.test(text.replaceAll(",000", "000"));
}

/** Nothing but as many numbers as a row has, some of them faulty: `6 7.5`. */
function isRowWithSlip(line: Line, width: number): boolean {
  if (line.kind !== "mixed") return false;
  const words = wordsOf(line.unmarked);
  return words.length === width && words.every(isNumber);
}

const LETTER_BEFORE_ANY_DIGIT = /^\P{N}*[\p{L}\ufffd]/u;
const OPENING_ARROW = /^(?:=|->|→)/;
const BETWEEN_CELLS = /[,;\t|]/;

/** The line right under the last row is trusted least. `Output: 5`, `=> 5` and `int best = 0;` pass. */
function mayContinueRows({ kind, text, unmarked }: Line, width: number): boolean {
  if (kind === "text") return false;
  // `5`, `6 x`, `// 5`
  if (!LETTER_BEFORE_ANY_DIGIT.test(text) && !OPENING_ARROW.test(text)) return true;
  // `from 6 to 7`, but not a statement of a program
  if (wordsOf(unmarked).filter(isNumber).length >= width && !text.includes(";")) return true;
  // `#N/A,9`: a row's cells, of which one is a number
  const cells = unmarked
    .split(BETWEEN_CELLS)
    .map(wordsOf)
    .filter((words) => words.length > 0);
  return cells.length === width && cells.some((words) => words.every(isWholeNumber));
}
