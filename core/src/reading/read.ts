// The reader. Start here; each step has a file of its own.
//
//   1. characters.ts        characters become plain ones
//   2. lines.ts             the text is cut into lines
//   3. words.ts, commas.ts  each line is cut into words, which give it a kind
//   4. inputs.ts            a count, followed by just that many rows, is a whole input
//   5. left-out.ts          no row is left out: nothing outside that input may be like a row (row-like.ts)
//
// A text is answered if it has one whole input, passes step 5, and the problem accepts the values in its rows.
// No other file decides that: clean.ts and scan.ts are a short cut, and refusal.ts and blame*.ts word a refusal.

import { InputError } from "../input-error.ts";
import type { Lang } from "../language.ts";
import type { Format } from "../problem.ts";
import type { ProblemName } from "../problems/types.ts";
import { countOf, type Rows } from "../rows.ts";
import { decodeText, withPlainCharacters } from "./characters.ts";
import { readClean } from "./clean.ts";
import type { NoteCode } from "./codes.ts";
import { usesThousandsMarks, withoutThousandsMarks } from "./commas.ts";
import { type Attempt, attemptsIn, isWhole } from "./inputs.ts";
import { leftOutAbove, leftOutBelow } from "./left-out.ts";
import { cutIntoLines } from "./lines.ts";
import { placeOfCount, placeOfRow, rowsOf } from "./numbers.ts";
import { type AnyFormat, about, inWords, type LineMessage, type Reading } from "./reading.ts";
import { MAX_OFFERED_INPUTS, refusalOf } from "./refusal.ts";
import { refuseIfTooLarge, refuseIfTooLargeToTidy } from "./size-limit.ts";
import * as say from "./wording.ts";
import { classify, type Line } from "./words.ts";

/** Something in the input that was answered although the statement would not allow it. */
export interface Note<Name extends ProblemName = ProblemName> {
  code: NoteCode<Name>;
  line: number;
  message: string;
}

export interface Input<Name extends ProblemName> {
  rows: Rows;
  notes: Note<Name>[];
}

/** Throws an `InputError` if the input is refused. */
export function readInput<Name extends ProblemName>(
  problem: Format<Name>,
  input: string | Uint8Array,
  lang: Lang,
): Input<Name> {
  // A string has no more characters than bytes, so one that is far too long is never encoded.
  refuseIfTooLarge(input.length, lang);
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  refuseIfTooLarge(bytes.length, lang);

  const reading = takeShortCut(problem, bytes) ?? readDecoded(problem, decodeText(bytes), lang);
  return checkValues(problem, reading, lang);
}

function readDecoded(problem: AnyFormat, text: string, lang: Lang): Reading {
  // Often only UTF-16 or a byte-order mark stood in the short cut's way.
  return takeShortCut(problem, new TextEncoder().encode(text)) ?? readAnyText(problem, text, lang);
}

function takeShortCut({ columns }: AnyFormat, bytes: Uint8Array): Reading | undefined {
  const reading = readClean(bytes, columns.length);
  if (reading?.title && leftOutAbove(cleanLinesOf(reading.title), columns)) return undefined;
  return reading;
}

function readAnyText(problem: AnyFormat, text: string, lang: Lang): Reading {
  refuseIfTooLargeToTidy(text, lang);
  const width = problem.columns.length;
  const lines = cleanLinesOf(text);

  const inputs = firstWholeInputs(lines, width);
  if (inputs.length !== 1) throw refusalOf(problem, { lines, inputs }, lang);

  const [input] = inputs;
  const above = lines.slice(0, input.countAt);
  const below = lines.slice(input.lastRowAt + 1);
  const leftOut = leftOutAbove(above, problem.columns) ?? leftOutBelow(below, problem.columns);
  if (leftOut) throw refusalOf(problem, { lines, inputs, leftOut }, lang);

  return {
    rows: rowsOf(lines, input, width),
    placeOfCount: () => placeOfCount(lines, input),
    placeOfRow: (row) => placeOfRow(lines, input, row, width),
    textAfterRows: below.some((line) => line.kind !== "no-numbers") ? below[0] : undefined,
  };
}

/** Steps 1 to 3. */
function cleanLinesOf(typed: string): Line[] {
  const text = withPlainCharacters(typed);
  const usesMarks = usesThousandsMarks(text);
  const lines: Line[] = [];
  for (const textLine of cutIntoLines(text)) {
    const line = classify(textLine, withoutThousandsMarks(textLine.text, usesMarks));
    if (line.kind !== "empty") lines.push(line);
  }
  return lines;
}

function firstWholeInputs(lines: Line[], width: number): Attempt[] {
  const inputs: Attempt[] = [];
  for (const attempt of attemptsIn(lines, width)) {
    if (isWhole(attempt, width)) inputs.push(attempt);
    if (inputs.length === MAX_OFFERED_INPUTS) break;
  }
  return inputs;
}

/** The problem refuses a row that it cannot use, and has a note for one that it can although the statement would not. */
function checkValues<Name extends ProblemName>(
  problem: Format<Name>,
  reading: Reading,
  lang: Lang,
): Input<Name> {
  const { rows, textAfterRows } = reading;
  const check = problem.checkRows(rows);
  if (check.fault) {
    const fault = about(reading.placeOfRow(check.fault.row), check.fault.code, check.fault.wording);
    throw new InputError(fault.code, fault.lineNumber, inWords(fault, lang));
  }

  const messages: LineMessage<NoteCode<Name>>[] = [];
  const count = countOf(problem, rows);
  if (count > problem.maxCount) {
    const wording = say.countAboveStatement(count, problem.maxCount);
    messages.push(about(reading.placeOfCount(), "count-above-statement", () => wording));
  }
  for (const { row, code, wording } of check.notes)
    messages.push(about(reading.placeOfRow(row), code, wording));
  if (textAfterRows) messages.push(about(textAfterRows, "text-after-rows", say.textAfterRows));

  const notes = messages.map((note) => ({
    code: note.code,
    line: note.lineNumber,
    message: inWords(note, lang),
  }));
  return { rows, notes };
}
