// Under the count, a line holds one row, one number, or all the rows. The count may also share its line with
// them all. In any other input, the first faulty line is blamed.

import type { Wording } from "../language.ts";
import type { Finding, Format } from "../problem.ts";
import { problems } from "../problems/index.ts";
import type { ProblemName } from "../problems/types.ts";
import type { Rows } from "../rows.ts";
import type { ErrorCode, NoteCode } from "./codes.ts";
import { CARRIAGE_RETURN, LINE_FEED, SPACE, scanRows, TAB } from "./scan.ts";
import { lineAt, type Span } from "./typed.ts";
import * as say from "./wording.ts";

/** A fault or a note about a piece of the input, which its wording is given as a quotation, and a likely cause. */
export type Remark<Code> = Span & { code: Code; wording(quote: string): Wording; hint?: Wording };
export type Fault = Remark<ErrorCode>;
export type Reading = { rows: Rows; notes: Remark<NoteCode>[] } | Fault;
export type AnyFormat = Format<ProblemName>;
/** Gives the text from an offset on, with the words that the scanner does not see. */
type Tail = (at: number) => string;

/** `bytes` are what the scanner sees of a text from the offset `start` on. */
export function readLayout(problem: AnyFormat, bytes: Uint8Array, start: number, below: Tail): Reading {
  const width = problem.columns.length;
  const on = <Code>(code: Code, wording: Fault["wording"], word = 0, length = 1): Remark<Code> => {
    return { code, wording, ...spanOfWords(bytes, word, length, start) };
  };
  const onRow = <Code>({ code, wording, row }: Finding<Code>, numbersAbove = 0): Remark<Code> =>
    on(code, wording, 1 + numbersAbove + row * width, width);

  const countEnd = spanOfWords(bytes, 0).to;
  const head = scanRows(bytes.subarray(0, countEnd), 1, 1);
  if (head.fault) return on("not-a-number", say.notANumber);
  if (head.seen === 0) return { code: "empty-input", wording: () => say.emptyInput, from: 0, to: 0 };
  const count = Math.max(0, head.numbers[0]);
  const rest = bytes.subarray(countEnd);
  const hasOwnLine = separates(rest.find((byte) => byte !== SPACE && byte !== TAB) ?? LINE_FEED);
  let scan = scanRows(rest, width, count);
  if (hasOwnLine && scan.seen === 1) {
    const column = scanRows(rest, 1, count * width);
    if (column.accepted === count * width) scan = column;
    else if (column.fault === "not-a-number" && column.accepted > 1) scan = { ...column, accepted: 0 };
  }
  const isOneLongLine = scan.accepted === 0 && scan.fault === "wrong-row-length";
  const isEvenLines = !scan.fault && (hasOwnLine || count === 1);
  const isCounted = scan.seen === count * width && (isOneLongLine || isEvenLines);

  if (count === 0 || !(hasOwnLine || isCounted)) {
    const { seen, fault, end } = scanRows(bytes, 1, 1);
    if (fault === "not-a-number") return on(fault, say.notANumber, seen);
    // A lone line as long as a row is more likely a row without its count.
    const isOneLine = seen > 1 && seen !== width && bytes.subarray(end).every(separates);
    if (count === 0 || !isOneLine) return on("bad-count", say.badCount, 0, isOneLine ? 1 : seen);
    return on("count-mismatch", (quote) => say.oneLineMismatch(quote, seen - 1, width));
  }

  const rows = isCounted ? scan.numbers : scan.numbers.subarray(0, scan.accepted);
  const check = problem.checkRows(rows);
  if (check.fault) return onRow(check.fault);
  if (isCounted) {
    const end = countEnd + scan.end;
    const trailer = readTrailer(below(end), start + end, width);
    const excess = count > problem.maxCount ? [say.countAboveStatement(count, problem.maxCount)] : [];
    const notes = excess.map((wording): Remark<NoteCode> => on("count-above-statement", () => wording));
    if (trailer) return { rows, notes: [...notes, ...check.notes.map((note) => onRow(note)), ...trailer] };
    scan = scanRows(bytes.subarray(end), width, 1);
    const extra = problem.checkRows(scan.numbers.subarray(0, scan.accepted)).fault;
    const wording = (quote: string): Wording => say.tooManyRows(quote, count);
    if (extra) return onRow(extra, rows.length);
    if (scan.accepted > 0) return on("count-mismatch", wording, 1 + rows.length, width);
  }

  const [found, length] = [rows.length / width, scan.seen - scan.accepted];
  if (!scan.fault) {
    // Right under the count, a line without a number may be the columns' names, so any other is blamed first.
    for (const { to } of [found > 0 ? width : 0, 0].map((word) => spanOfWords(bytes, word))) {
      const at = below(to).search(/[\r\n](?!.*\b\d).*[^\s,;|"'`()[\]{}>+\\]/);
      if (at < 0) continue;
      return { code: "not-a-number", wording: say.noNumber, ...lineAt(below(to), at + 1, start + to) };
    }
    return on("count-mismatch", (quote) => say.tooFewRows(quote, found));
  }
  if (scan.fault === "not-a-number") return on(scan.fault, say.notANumber, 1 + rows.length + length);
  const other = problems.find(({ columns }) => (found === 0 || isOneLongLine) && columns.length === length);
  const hint = isCounted && length === 1 ? say.answerHint : other && say.otherProblemHint(other);
  const wording = (quote: string): Wording => say.wrongRowLength(quote, length, problem.columns);
  return { ...on(scan.fault, wording, 1 + rows.length, length), hint };
}

/** Numbers may follow the rows only from a line of words on. The letter in `5x` starts no word. */
function readTrailer(text: string, start: number, width: number): Remark<NoteCode>[] | undefined {
  if (!/\d|^ *- *$/m.test(text)) return [];
  const { from, to } = lineAt(text, text.search(/[a-z\d]|^ *- *$/im));
  const cells = text.slice(from, to).split(/[,;\t]/, width + 1);
  const isRow = cells.length === width && cells.some((cell) => /^[ "]*-?\d+[ "]*$/.test(cell));
  if (isRow || !/(?<![a-z\d])[a-z]|^ *[=-]>/i.test(text.slice(from, to))) return undefined;
  return [{ code: "text-after-rows", wording: say.textAfterRows, from: start + from, to: start + to }];
}

const separates = (byte: number): boolean =>
  byte <= SPACE && (byte === SPACE || byte === LINE_FEED || byte === CARRIAGE_RETURN || byte === TAB);

/** Finds a run of words again, since the scanner keeps no positions. Word 0 is the count. */
function spanOfWords(bytes: Uint8Array, first: number, length = 1, start = 0): Span {
  let [from, to] = [0, 0];
  for (let word = 0; word < first + length; word++) {
    while (to < bytes.length && separates(bytes[to])) to++;
    if (word === first) from = to;
    while (to < bytes.length && !separates(bytes[to])) to++;
  }
  return { from: start + from, to: start + to };
}
