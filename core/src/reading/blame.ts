// Once a text is refused, this finds the line to blame. Nothing here decides whether there is an answer.

import { quoted, type Wording } from "../language.ts";
import { problems } from "../problems/index.ts";
import { hasPossibleMark } from "./commas.ts";
import { type Attempt, attemptsIn, isWhole } from "./inputs.ts";
import { placeOfCount, placeOfRow, rowsOf } from "./numbers.ts";
import { type AnyFormat, about, type Fault } from "./reading.ts";
import * as say from "./wording.ts";
import { isNumber, isWholeNumber, LETTER, type Line, numbersOf, wordsOf } from "./words.ts";

/** For a text with a whole input, and a line outside it that could be a row. */
export function blameLeftOut(problem: AnyFormat, lines: Line[], input: Attempt, leftOut: Line): Fault {
  const width = problem.columns.length;
  // A row that lost a number can pass for the count of the rows under it. Then the fault is further up.
  const likeliest = likeliestAttempt(lines, width);
  if (likeliest && likeliest.size >= width && !isWhole(likeliest, width)) {
    return blameAttempt(problem, lines, likeliest);
  }

  const isRightUnderRows = leftOut === lines[input.last + 1];
  const isFaultyRow =
    leftOut.kind === "numbers" ? leftOut.size !== width : wordsOf(leftOut.unmarked).length === width;
  if (!isRightUnderRows || !isFaultyRow) return about(leftOut, "ambiguous-input", say.leftOut);
  const fault = blameRowLine(problem, leftOut);
  return leftOut.kind === "numbers" && leftOut.size === 1 ? withHint(fault, say.answerHint) : fault;
}

/** For a text with no whole input. */
export function blameBroken(problem: AnyFormat, lines: Line[]): Fault {
  const likeliest = likeliestAttempt(lines, problem.columns.length);
  return likeliest ? blameAttempt(problem, lines, likeliest) : blameMissingCount(problem, lines);
}

/** The count is at or above the first line of numbers. Of those there, the one that gets furthest; then the lowest. */
function likeliestAttempt(lines: Line[], width: number): Attempt | undefined {
  const firstOfNumbers = lines.findIndex((line) => line.kind === "numbers");
  let likeliest: Attempt | undefined;
  let furthest = 0;
  for (const attempt of attemptsIn(lines, width)) {
    if (firstOfNumbers >= 0 && attempt.first > firstOfNumbers) break;
    const reached = rowsReached(attempt, lines, width);
    if (reached >= furthest) {
      likeliest = attempt;
      furthest = reached;
    }
  }
  return likeliest;
}

/** Its full rows, and the mistyped one that stopped it. */
function rowsReached(attempt: Attempt, lines: Line[], width: number): number {
  const fullRows = Math.floor(attempt.size / width);
  const stop = lineThatStopped(attempt, lines);
  if (!stop || attempt.top?.size === 1) return fullRows;
  const words = wordsOf(stop.unmarked);
  return words.length === width && isNumber(words[0]) ? fullRows + 1 : fullRows;
}

/** The next line with a number in it. */
function lineThatStopped({ last }: Attempt, lines: Line[]): Line | undefined {
  let at = last + 1;
  while (lines[at]?.kind === "text") at++;
  return lines[at];
}

/** The first fault from the top: the count, then the rows that were taken, then whatever stopped them. */
function blameAttempt(problem: AnyFormat, lines: Line[], attempt: Attempt): Fault {
  const width = problem.columns.length;
  const { count, size, first, last, top } = attempt;
  if (count < 1) return about(lines[first], "bad-count", say.badCount);
  // The top line could have held all the rows, had no more such lines followed.
  if (top && top.size > width) return blameRowLine(problem, top, true);

  const { fault } = problem.checkRows(rowsOf(lines, attempt, width).subarray(0, count * width));
  if (fault) return about(placeOfRow(lines, attempt, fault.row, width), fault.code, fault.wording);

  if (size < count * width) return blameMissingRows(problem, lines, attempt);
  if (size === count * width + 1) return withHint(blameRowLine(problem, lines[last]), say.answerHint);
  const extraRow = placeOfRow(lines, attempt, count, width);
  const tooMany: Fault = about(extraRow, "count-mismatch", (quote) => say.tooManyRows(quote, count));
  return withCountHint(tooMany, lines[first]);
}

function blameMissingRows(problem: AnyFormat, lines: Line[], attempt: Attempt): Fault {
  const width = problem.columns.length;
  const { size, first, last, top } = attempt;
  const stop = lineThatStopped(attempt, lines);

  // A single lone number, or several above a full row, are short rows and no column.
  if (top?.size === 1 && (size === 1 || stop?.size === width)) return blameRowLine(problem, top);
  if (stop && !isAfterInput(stop, lines[last + 1])) return blameRowLine(problem, stop, size === 0);
  if (size % width !== 0) return blameRowLine(problem, lines[last]);

  const rowInLetters = top && findRowInLetters(lines.slice(lines.indexOf(top), last + 1), width);
  if (rowInLetters) return about(rowInLetters, "not-a-number", say.noNumber);
  const wording = (quote: string): Wording => say.tooFewRows(quote, size / width);
  return withCountHint(about(placeOfCount(lines, attempt), "count-mismatch", wording), lines[first]);
}

/** Such as `l O`, typed for `1 0`. Code between two strings is none: it shares its line with a row. */
function findRowInLetters(rows: Line[], width: number): Line | undefined {
  return rows.find((line, at) => {
    if (line.kind !== "text" || wordsOf(line.text).length !== width) return false;
    return rows[at - 1].lineNumber < line.lineNumber && line.lineNumber < rows[at + 1].lineNumber;
  });
}

/** Whether a line that stopped the rows is the sample's output or the like, and not a faulty row. */
function isAfterInput(stop: Line, rightUnderRows: Line): boolean {
  if (stop.kind === "labelled") return stop.size === 1;
  if (stop.kind === "title") return wordsOf(stop.text).length > 2;
  return stop.kind === "numbers" && stop.size === 1 && rightUnderRows.kind === "text";
}

/** For a line that stands where a row should. */
function blameRowLine({ columns }: AnyFormat, line: Line, isFirstRow = false): Fault {
  const isListOfRows = isFirstRow && line.kind === "labelled";
  if (line.kind !== "numbers" && !isListOfRows) return blameWord(line);

  const fault: Fault = about(line, "wrong-row-length", (quote) =>
    say.wrongRowLength(quote, line.size, columns),
  );
  const other = problems.find((problem) => problem.columns.length === line.size);
  if (other && isFirstRow) return withHint(fault, say.otherProblemHint(other));
  return withCommaHint(fault, line);
}

function blameWord({ lineNumber, unmarked }: Line): Fault {
  const text = wordsOf(unmarked).find((word) => !isWholeNumber(word)) ?? unmarked;
  return about({ lineNumber, text }, "not-a-number", say.notANumber);
}

function blameMissingCount({ columns }: AnyFormat, lines: Line[]): Fault {
  const withNumbers = lines.filter((line) => line.kind !== "text");
  if (withNumbers.length === 0) return { code: "empty-input", lineNumber: 1, sentences: [say.emptyInput] };

  const at = withNumbers.findIndex((line) => line.kind !== "mixed");
  if (at < 0) {
    // A line with letters is more likely a title than a faulty row.
    return blameWord(
      withNumbers.find((line) => !LETTER.test(line.text)) ?? withNumbers[withNumbers.length - 1],
    );
  }
  const above: Line | undefined = withNumbers[at - 1];
  // Right above the rows, `2.5` or `2 rows` was meant as their count.
  if (above && isNumber(wordsOf(above.text)[0])) return about(above, "bad-count", say.badCount);

  const line = withNumbers[at];
  const [count] = numbersOf(line);
  const isLast = at === withNumbers.length - 1;
  const looksLikeRowsAlone = line.size === columns.length || line.text.includes("[");
  if (!isLast || looksLikeRowsAlone || Number(count) < 1) {
    return withCommaHint(about(line, "bad-count", say.badCount), line);
  }
  const wording = (): Wording => say.oneLineMismatch(quoted(count), line.size - 1, columns.length);
  return withCommaHint(about(line, "count-mismatch", wording), line);
}

export function withHint(fault: Fault, hint: Wording): Fault {
  return { ...fault, sentences: [...fault.sentences, hint] };
}

function withCommaHint(fault: Fault, line: Line): Fault {
  return hasPossibleMark(line.text) ? withHint(fault, say.commaHint) : fault;
}

function withCountHint(fault: Fault, countLine: Line): Fault {
  if (countLine.kind === "numbers") return withCommaHint(fault, countLine);
  return withHint(fault, say.labelHint(quoted(countLine.text.trim())));
}
