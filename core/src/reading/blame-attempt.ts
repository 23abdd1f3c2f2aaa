// Why a count and the rows under it make no whole input. The first fault from the top is blamed.

import { quoted, type Wording } from "../language.ts";
import { blameFirstRowLine, blameRowLine, withCommaHint } from "./blame-line.ts";
import { type Attempt, nextWithNumbers } from "./inputs.ts";
import { placeOfCount, placeOfRow, rowsOf } from "./numbers.ts";
import { type AnyFormat, about, type Fault, withHint } from "./reading.ts";
import * as say from "./wording.ts";
import { type Line, wordsOf } from "./words.ts";

export function blameAttempt(problem: AnyFormat, lines: Line[], attempt: Attempt): Fault {
  if (attempt.count < 1) return about(lines[attempt.first], "bad-count", say.badCount);
  return (
    faultOfFirstRow(problem, lines, attempt) ??
    faultOfValues(problem, lines, attempt) ??
    faultOfExtraRows(problem, lines, attempt) ??
    faultOfNextLine(problem, lines, attempt) ??
    blameTooFewRows(problem, lines, attempt)
  );
}

/** The first line of rows opens no layout, or one that the lines under it do not bear out. */
function faultOfFirstRow(problem: AnyFormat, lines: Line[], attempt: Attempt): Fault | undefined {
  const { layout, taken, first, last } = attempt;
  const top: Line | undefined = lines[nextWithNumbers(lines, first)];
  if (!top) return undefined;
  const stop: Line | undefined = lines[nextWithNumbers(lines, last)];

  const opensNoLayout = !layout && !isAfterInput(top, lines[first + 1]);
  // A long line is a whole input unless more like it follow.
  const isOneOfManyLongLines = layout === "long-line";
  const isShortRow = layout === "column" && (taken === 1 || stop?.size === problem.columns.length);
  const isOneOfManyLabelledRows = top.kind === "labelled" && stop?.kind === "labelled" && stop.size > 1;

  const isFaulty = opensNoLayout || isOneOfManyLongLines || isShortRow || isOneOfManyLabelledRows;
  return isFaulty ? blameFirstRowLine(problem, top) : undefined;
}

function faultOfValues(problem: AnyFormat, lines: Line[], attempt: Attempt): Fault | undefined {
  const width = problem.columns.length;
  const countedRows = rowsOf(lines, attempt, width).subarray(0, attempt.count * width);
  const { fault } = problem.checkRows(countedRows);
  return fault && about(placeOfRow(lines, attempt, fault.row, width), fault.code, fault.wording);
}

function faultOfExtraRows(problem: AnyFormat, lines: Line[], attempt: Attempt): Fault | undefined {
  const width = problem.columns.length;
  const { count, taken, first, last } = attempt;
  const extraNumbers = taken - count * width;
  if (extraNumbers <= 0) return undefined;
  if (extraNumbers === 1) return withHint(blameRowLine(problem, lines[last]), say.answerHint);

  const wording = (quote: string): Wording => say.tooManyRows(quote, count);
  return withCountHint(
    about(placeOfRow(lines, attempt, count, width), "count-mismatch", wording),
    lines[first],
  );
}

/** Rows are missing, so the next line with a number was most likely meant as one. */
function faultOfNextLine(problem: AnyFormat, lines: Line[], { last }: Attempt): Fault | undefined {
  const stop: Line | undefined = lines[nextWithNumbers(lines, last)];
  return stop && !isAfterInput(stop, lines[last + 1]) ? blameRowLine(problem, stop) : undefined;
}

/** Whether a line is the sample's output or its heading, and so no faulty row. */
function isAfterInput(line: Line, rightUnderRows: Line): boolean {
  const isOutputUnderWords =
    line.kind === "numbers" && line.size === 1 && rightUnderRows.kind === "no-numbers";
  const isLabelledOutput = line.kind === "labelled" && line.size === 1;
  // `예제 출력 1` has three words. With two, as in `l 1`, it could be a row with a slip.
  const isHeading = line.kind === "loosely-labelled" && wordsOf(line.text).length > 2;
  return isOutputUnderWords || isLabelledOutput || isHeading;
}

function blameTooFewRows(problem: AnyFormat, lines: Line[], attempt: Attempt): Fault {
  const width = problem.columns.length;
  const { taken, first, last } = attempt;
  const endsWithinRow = taken % width !== 0;
  if (endsWithinRow) return blameRowLine(problem, lines[last]);

  const rowInLetters = findRowInLetters(lines.slice(nextWithNumbers(lines, first), last + 1), width);
  if (rowInLetters) return about(rowInLetters, "not-a-number", say.noNumber);

  const wording = (quote: string): Wording => say.tooFewRows(quote, taken / width);
  return withCountHint(about(placeOfCount(lines, attempt), "count-mismatch", wording), lines[first]);
}

/** Such as `l O`, typed for `1 0`. Code between two strings is none: it shares its line with a row. */
function findRowInLetters(rows: Line[], width: number): Line | undefined {
  return rows.find((line, at) => {
    if (line.kind !== "no-numbers" || wordsOf(line.text).length !== width) return false;
    return rows[at - 1].lineNumber < line.lineNumber && line.lineNumber < rows[at + 1].lineNumber;
  });
}

/** The count may have been read otherwise than it was meant. */
function withCountHint(fault: Fault, countLine: Line): Fault {
  if (countLine.kind === "numbers") return withCommaHint(fault, countLine);
  return withHint(fault, say.labelHint(quoted(countLine.text.trim())));
}
