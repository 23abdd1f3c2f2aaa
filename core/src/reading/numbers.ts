// The numbers of an attempt: their values, and their places for a message.

import type { Rows } from "../rows.ts";
import type { Attempt } from "./inputs.ts";
import type { TextLine } from "./lines.ts";
import { HUGE } from "./scan.ts";
import { type Line, numbersOf } from "./words.ts";

/** Each number with its line. Number 0 is the count. */
function* numbersIn(lines: Line[], { countAt, lastRowAt }: Attempt): Generator<TextLine> {
  for (let at = countAt; at <= lastRowAt; at++) {
    const line = lines[at];
    if (line.kind === "no-numbers") continue;
    for (const text of numbersOf(line)) yield { lineNumber: line.lineNumber, text };
  }
}

/** The attempt's full rows. A number that is too large stays too large, and never wraps round. */
export function rowsOf(lines: Line[], attempt: Attempt, width: number): Rows {
  const values = new Int32Array(1 + attempt.numbersTaken);
  let filled = 0;
  for (const { text } of numbersIn(lines, attempt))
    values[filled++] = Math.max(-HUGE, Math.min(HUGE, Number(text)));
  return values.subarray(1, filled - (attempt.numbersTaken % width));
}

export function placeOfCount(lines: Line[], attempt: Attempt): TextLine {
  return placeOfNumbers(lines, attempt, 0, 1);
}

/** The line on which a row starts, with that row alone as the text. */
export function placeOfRow(lines: Line[], attempt: Attempt, row: number, width: number): TextLine {
  return placeOfNumbers(lines, attempt, 1 + row * width, width);
}

function placeOfNumbers(lines: Line[], attempt: Attempt, start: number, length: number): TextLine {
  const wanted: TextLine[] = [];
  let at = 0;
  for (const number of numbersIn(lines, attempt)) {
    if (at++ >= start) wanted.push(number);
    if (wanted.length === length) break;
  }
  return { lineNumber: wanted[0].lineNumber, text: wanted.map(({ text }) => text).join(" ") };
}
