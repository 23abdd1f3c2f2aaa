// Why a count and the rows under it make no whole input. The first fault from the top is blamed.
// Examples are inputs of line drawing, with a slash for each line end: `1 / 2 5` is the count 1 and the row 2 5.

import { quoted, type Wording } from "../language.ts";
import { blameFirstRowLine, blameRowLine, withCommaHint } from "./blame-line.ts";
import { type Attempt, nextWithNumbers } from "./inputs.ts";
import { placeOfCount, placeOfRow, rowsOf } from "./numbers.ts";
import { type AnyFormat, about, type FaultMessage, withHint } from "./reading.ts";
import * as say from "./wording.ts";
import { type Line, wordsOf } from "./words.ts";

export function blameAttempt(problem: AnyFormat, lines: Line[], attempt: Attempt): FaultMessage {
  if (attempt.count < 1) return about(lines[attempt.countAt], "bad-count", say.badCount);
  return (
    faultOfFirstRow(problem, lines, attempt) ??
    faultOfValues(problem, lines, attempt) ??
    faultOfExtraRows(problem, lines, attempt) ??
    faultOfNextLine(problem, lines, attempt) ??
    blameTooFewRows(problem, lines, attempt)
  );
}

/** The first line of rows opens no layout, or one that the lines under it do not bear out. */
function faultOfFirstRow(problem: AnyFormat, lines: Line[], attempt: Attempt): FaultMessage | undefined {
  const firstRowLine: Line | undefined = lines[nextWithNumbers(lines, attempt.countAt)];
  if (!firstRowLine) return undefined;
  const lineAfterRows: Line | undefined = lines[nextWithNumbers(lines, attempt.lastRowAt)];

  const isFaulty =
    opensNoLayout(attempt, firstRowLine, lines) ||
    opensWithLongRow(attempt) ||
    opensWithShortRow(attempt, lineAfterRows, problem.columns.length) ||
    labelsEachRow(firstRowLine, lineAfterRows);
  return isFaulty ? blameFirstRowLine(problem, firstRowLine) : undefined;
}

/** As in `2 / 1 3 5 / 2 5`: three numbers are not one row, not all the rows, and not the top of a column. */
function opensNoLayout({ layout, countAt }: Attempt, firstRowLine: Line, lines: Line[]): boolean {
  return !layout && !isAfterInput(firstRowLine, lines[countAt + 1]);
}

/** As in `2 / 1 3 2 5 / 4 6 7 9`. Had `1 3 2 5` stood alone, the input would have been whole, and not blamed. */
function opensWithLongRow({ layout }: Attempt): boolean {
  return layout === "long-line";
}

/** As in `2 / 1 / 2 5`. The `1` looks like the top of a column, but the column ends at once, or at a full row. */
function opensWithShortRow(
  { layout, numbersTaken }: Attempt,
  lineAfterRows: Line | undefined,
  width: number,
): boolean {
  if (layout !== "column") return false;
  return numbersTaken === 1 || lineAfterRows?.numberCount === width;
}

/** As in `2 / a: 1 3 / b: 2 5`. Only the first line of rows may have a label. */
function labelsEachRow(firstRowLine: Line, lineAfterRows: Line | undefined): boolean {
  const isLabelledRowNext = lineAfterRows?.kind === "labelled" && lineAfterRows.numberCount > 1;
  return firstRowLine.kind === "labelled" && isLabelledRowNext;
}

function faultOfValues(problem: AnyFormat, lines: Line[], attempt: Attempt): FaultMessage | undefined {
  const width = problem.columns.length;
  const countedRows = rowsOf(lines, attempt, width).subarray(0, attempt.count * width);
  const { fault } = problem.checkRows(countedRows);
  return fault && about(placeOfRow(lines, attempt, fault.row, width), fault.code, fault.wording);
}

function faultOfExtraRows(problem: AnyFormat, lines: Line[], attempt: Attempt): FaultMessage | undefined {
  const width = problem.columns.length;
  const { count, numbersTaken, countAt, lastRowAt } = attempt;
  const extraNumbers = numbersTaken - count * width;
  if (extraNumbers <= 0) return undefined;
  if (extraNumbers === 1) return withHint(blameRowLine(problem, lines[lastRowAt]), say.answerHint);

  const wording = (quote: string): Wording => say.tooManyRows(quote, count);
  return withCountHint(
    about(placeOfRow(lines, attempt, count, width), "count-mismatch", wording),
    lines[countAt],
  );
}

/** Rows are missing, so the next line with a number was most likely meant as one. */
function faultOfNextLine(
  problem: AnyFormat,
  lines: Line[],
  { lastRowAt }: Attempt,
): FaultMessage | undefined {
  const lineAfterRows: Line | undefined = lines[nextWithNumbers(lines, lastRowAt)];
  return lineAfterRows && !isAfterInput(lineAfterRows, lines[lastRowAt + 1])
    ? blameRowLine(problem, lineAfterRows)
    : undefined;
}

/** Whether a line is the sample's output or its heading, and so no faulty row. */
function isAfterInput(line: Line, rightUnderRows: Line): boolean {
  const isOutputUnderWords =
    line.kind === "numbers" && line.numberCount === 1 && rightUnderRows.kind === "no-numbers";
  const isLabelledOutput = line.kind === "labelled" && line.numberCount === 1;
  // `예제 출력 1` has three words. With two, as in `l 1`, it could be a row with a slip.
  const isHeading = line.kind === "loosely-labelled" && wordsOf(line.text).length > 2;
  return isOutputUnderWords || isLabelledOutput || isHeading;
}

function blameTooFewRows(problem: AnyFormat, lines: Line[], attempt: Attempt): FaultMessage {
  const width = problem.columns.length;
  const { numbersTaken, countAt, lastRowAt } = attempt;
  const endsWithinRow = numbersTaken % width !== 0;
  if (endsWithinRow) return blameRowLine(problem, lines[lastRowAt]);

  const rowInLetters = findRowInLetters(lines.slice(nextWithNumbers(lines, countAt), lastRowAt + 1), width);
  if (rowInLetters) return about(rowInLetters, "not-a-number", say.noNumber);

  const wording = (quote: string): Wording => say.tooFewRows(quote, numbersTaken / width);
  return withCountHint(about(placeOfCount(lines, attempt), "count-mismatch", wording), lines[countAt]);
}

/** Such as `l O`, typed for `1 0`. Code between two strings is none: it shares its line with a row. */
function findRowInLetters(rows: Line[], width: number): Line | undefined {
  return rows.find((line, at) => {
    if (line.kind !== "no-numbers" || wordsOf(line.text).length !== width) return false;
    return rows[at - 1].lineNumber < line.lineNumber && line.lineNumber < rows[at + 1].lineNumber;
  });
}

/** The count may have been read otherwise than it was meant. */
function withCountHint(fault: FaultMessage, countLine: Line): FaultMessage {
  if (countLine.kind === "numbers") return withCommaHint(fault, countLine);
  return withHint(fault, say.labelHint(quoted(countLine.text.trim())));
}
