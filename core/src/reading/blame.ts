// Once a text is refused, this finds the line to blame. Nothing here decides whether there is an answer.
// Examples are inputs of line drawing, with a slash for each line end: `1 / 2 5` is the count 1 and the row 2 5.

import { quoted, type Wording } from "../language.ts";
import { blameAttempt } from "./blame-attempt.ts";
import { blameRowLine, blameWord, withCommaHint } from "./blame-line.ts";
import { type Attempt, attemptsIn, isWhole, nextWithNumbers } from "./inputs.ts";
import { type AnyFormat, about, type FaultMessage, withHint } from "./reading.ts";
import { couldBeRowAnywhere } from "./row-like.ts";
import * as say from "./wording.ts";
import { type Line, looksLikeNumber, numbersOf, wordsOf } from "./words.ts";

/** For a text with no whole input. */
export function blameBroken(problem: AnyFormat, lines: Line[]): FaultMessage {
  const meant = likeliestAttempt(lines, problem.columns.length);
  return meant ? blameAttempt(problem, lines, meant) : blameMissingCount(problem, lines);
}

/** For a text with a whole input, and a line outside it that could be a row. */
export function blameLeftOut(problem: AnyFormat, lines: Line[], input: Attempt, leftOut: Line): FaultMessage {
  return (
    faultOfBrokenInput(problem, lines) ??
    faultRightUnderRows(problem, lines, input, leftOut) ??
    about(leftOut, "ambiguous-input", say.leftOut)
  );
}

/** In `3 / 1 3 / 1 / 2 5`, the last two lines are a whole input only by chance. The one that was meant is broken. */
function faultOfBrokenInput(problem: AnyFormat, lines: Line[]): FaultMessage | undefined {
  const width = problem.columns.length;
  const meant = likeliestAttempt(lines, width);
  if (!meant || isWhole(meant, width)) return undefined;
  const hasFullRow = meant.numbersTaken >= width;
  return hasFullRow ? blameAttempt(problem, lines, meant) : undefined;
}

/** In `1 / 2 5 / 3`, the last line is a faulty row or, since it is one number, perhaps the answer. */
function faultRightUnderRows(
  problem: AnyFormat,
  lines: Line[],
  input: Attempt,
  leftOut: Line,
): FaultMessage | undefined {
  if (leftOut !== lines[input.lastRowAt + 1]) return undefined;
  if (!canBeBlamedAsRow(leftOut, problem.columns.length)) return undefined;
  const fault = blameRowLine(problem, leftOut);
  const isLoneNumber = leftOut.kind === "numbers" && leftOut.numberCount === 1;
  return isLoneNumber ? withHint(fault, say.answerHint) : fault;
}

/** Numbers, but too few or too many; or enough words, but not all numbers. */
function canBeBlamedAsRow(line: Line, width: number): boolean {
  return line.kind === "numbers" ? line.numberCount !== width : wordsOf(line.unmarked).length === width;
}

/**
 * The attempt that the user meant: the one that reaches the most rows, and in a tie the later, for titles come
 * first. Its count is never below the first line of numbers, which is either that count or a row.
 */
function likeliestAttempt(lines: Line[], width: number): Attempt | undefined {
  const firstOfNumbers = lines.findIndex((line) => line.kind === "numbers");
  let likeliest: Attempt | undefined;
  let mostRows = 0;
  for (const attempt of attemptsIn(lines, width)) {
    if (firstOfNumbers >= 0 && attempt.countAt > firstOfNumbers) break;
    const rows = rowsReached(attempt, lines, width);
    if (rows >= mostRows) {
      likeliest = attempt;
      mostRows = rows;
    }
  }
  return likeliest;
}

/** Its full rows, and the mistyped one that stopped it. */
function rowsReached({ layout, numbersTaken, lastRowAt }: Attempt, lines: Line[], width: number): number {
  const fullRows = Math.floor(numbersTaken / width);
  const lineAfterRows: Line | undefined = lines[nextWithNumbers(lines, lastRowAt)];
  if (!lineAfterRows || layout === "column") return fullRows;
  const words = wordsOf(lineAfterRows.unmarked);
  return words.length === width && looksLikeNumber(words[0]) ? fullRows + 1 : fullRows;
}

/** For a text in which no line could be a count. */
function blameMissingCount({ columns }: AnyFormat, allLines: Line[]): FaultMessage {
  const lines = allLines.filter((line) => line.kind !== "no-numbers");
  if (lines.length === 0) return { code: "empty-input", lineNumber: 1, sentences: [say.emptyInput] };

  const firstRow = lines.findIndex((line) => line.kind !== "mixed");
  if (firstRow < 0) return blameWord(lines.find(couldBeRowAnywhere(columns)) ?? lines[lines.length - 1]);

  // Right above the rows, `2.5` or `2 rows` was meant as their count.
  const above: Line | undefined = lines[firstRow - 1];
  if (above && looksLikeNumber(wordsOf(above.text)[0])) return about(above, "bad-count", say.badCount);

  const line = lines[firstRow];
  const isOnlyLine = firstRow === lines.length - 1;
  if (isOnlyLine && opensWithCount(line, columns.length)) return blameOneLine(line, columns.length);
  return withCommaHint(about(line, "bad-count", say.badCount), line);
}

/** A line as long as a row, or a list of rows, more likely lacks its count. */
function opensWithCount(line: Line, width: number): boolean {
  return line.numberCount !== width && !line.text.includes("[") && Number(numbersOf(line)[0]) >= 1;
}

function blameOneLine(line: Line, width: number): FaultMessage {
  const [count] = numbersOf(line);
  const wording = (): Wording => say.oneLineMismatch(quoted(count), line.numberCount - 1, width);
  return withCommaHint(about(line, "count-mismatch", wording), line);
}
