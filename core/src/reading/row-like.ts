// Part of step 5: whether a line could be a row, wherever it stands.

import { type Line, looksLikeNumber, wordsOf } from "./words.ts";

/** Gives the test for a problem's columns. */
export function couldBeRowAnywhere(columns: string[]): (line: Line) => boolean {
  const sideBySide = numbersSideBySide(columns);
  return (line) => {
    if (isStatistics(line)) return false;
    return sideBySide.test(withLimitsJoined(line)) || isAllNumbersWithSlip(line, columns.length);
  };
}

// A number here is no part of a name, a decimal, a date or a time: x1, 1.5, 2024-03-15, 21:04.
const START_OF_NUMBER = /(?<![a-z\d]|\d[-./:])/.source;
const END_OF_NUMBER = /(?!\d|[-./:]\d)/.source;
const GAP = /(?:[ \t,;|"'~→]+| *-> *)/.source;
/** The `end: ` of `{start: 6, end: 7}`. */
const NAME_OF_FIELD = /[a-z]+ ?: ?/.source;

/** Finds as many whole numbers side by side as a row has, whatever is around them: `// 6 7`, `add(6, 7)`, `6~7`, `x=6, y=7`. */
function numbersSideBySide(columns: string[]): RegExp {
  const laterNumbers = columns.slice(1).map((name) => {
    const optionalName = `(?:${name} ?= ?|${NAME_OF_FIELD})?`;
    return `${GAP}${optionalName}[-+]?\\d+`;
  });
  return new RegExp(`${START_OF_NUMBER}\\d+${laterNumbers.join("")}${END_OF_NUMBER}`, "i");
}

/** Nothing but as many numbers as a row has, some of them faulty: `6 7.5`. */
function isAllNumbersWithSlip(line: Line, width: number): boolean {
  if (line.kind !== "mixed") return false;
  const words = wordsOf(line.unmarked);
  return words.length === width && words.every(looksLikeNumber);
}

// People paste a whole problem page, and two things on it only look like rows.

/** `1 초  192 MB  20000  8000  6000  36.5%` */
const isStatistics = ({ text }: Line): boolean => text.includes("MB") && text.includes("%");

/** `N ≤ 1,000,000` holds one number, and not three. */
const withLimitsJoined = ({ text }: Line): string => text.replaceAll(",000", "000");
