// A short cut for files, which may have a million rows: a count and its rows in plain digits, perhaps under a
// title or with commas. It gives what the steps in read.ts would give, only faster. All else is left to them.

import { decodeText } from "./characters.ts";
import { LINE_BREAK, type TextLine } from "./lines.ts";
import type { Reading } from "./reading.ts";
import { CARRIAGE_RETURN, LINE_FEED, SPACE, scanRows, TAB } from "./scan.ts";
import { wordsOf } from "./words.ts";

/** The count must be within so many bytes of the start. */
const OPENING_BYTES = 4096;
/** Enough of the first line of rows to tell the layout by. */
const GLIMPSE_BYTES = 256;
const COMMA = 44;

const COUNT_ON_ITS_OWN_LINE = /^[ \t]*(\d+)(?=[ \t,]*[\r\n])/m;
const COUNT_BEFORE_ALL_ROWS = /^[ \t]*(\d+)(?=[ \t,]+-?\d)/;

export interface CleanReading extends Reading {
  /** The text above the count, which is not checked yet. */
  title: string;
}

export function readClean(input: Uint8Array, width: number): CleanReading | undefined {
  const opening = String.fromCharCode(...input.subarray(0, OPENING_BYTES));
  const onOwnLine = COUNT_ON_ITS_OWN_LINE.exec(opening);
  const found = onOwnLine ?? COUNT_BEFORE_ALL_ROWS.exec(opening);
  if (!found) return undefined;
  const count = Number(found[1]);
  const size = count * width;
  if (count < 1 || size > input.length) return undefined;

  const rowsStart = found.index + found[0].length;
  const underCount = input.subarray(rowsStart);
  const bytes = opening.includes(",", rowsStart) ? withBlanksForCommas(underCount) : underCount;
  const lineSize = onOwnLine ? sizeOfLines(bytes, width, size) : size;
  const hasTitle = opening.slice(0, found.index).trim() !== "";
  if (hasTitle && lineSize !== width) return undefined;

  const scan = scanRows(bytes, lineSize, size / lineSize);
  if (scan.accepted !== size || !bytes.subarray(scan.end).every(isBlank)) return undefined;

  const place = (from: number, to: number): TextLine => ({
    lineNumber: lineNumberAt(input, from),
    text: wordsOf(decodeText(input.subarray(from, to)).replace(LINE_BREAK, " ")).join(" "),
  });
  return {
    title: hasTitle ? decodeText(input.subarray(0, found.index)) : "",
    rows: scan.numbers,
    placeOfCount: () => place(found.index, rowsStart),
    placeOfRow(row) {
      const from = skipBlanks(bytes, skipWords(bytes, 0, row * width));
      return place(rowsStart + from, rowsStart + skipWords(bytes, from, width));
    },
  };
}

/** How many numbers each line under the count should have: one, a row, or all of them. */
function sizeOfLines(bytes: Uint8Array, width: number, all: number): number {
  const { seen } = scanRows(bytes.subarray(0, GLIMPSE_BYTES), width, 1);
  return seen === 1 || seen === width ? seen : all;
}

/** Where there are blanks too, a comma with no blank after it may be a thousands mark. It stays, and stops the scanner. */
function withBlanksForCommas(bytes: Uint8Array): Uint8Array {
  const hasBlanks = bytes.includes(SPACE) || bytes.includes(TAB);
  const copy = new Uint8Array(bytes);
  for (let at = copy.indexOf(COMMA); at >= 0; at = copy.indexOf(COMMA, at + 1)) {
    if (!hasBlanks || copy[at + 1] === SPACE) copy[at] = SPACE;
  }
  return copy;
}

// The scanner keeps no positions, so a row that gets a message is looked for again.

function isBlank(byte: number): boolean {
  return byte === SPACE || byte === LINE_FEED || byte === CARRIAGE_RETURN || byte === TAB;
}

function skipBlanks(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && isBlank(bytes[at])) at++;
  return at;
}

function skipWords(bytes: Uint8Array, from: number, words: number): number {
  let at = from;
  for (let word = 0; word < words; word++) {
    at = skipBlanks(bytes, at);
    while (at < bytes.length && !isBlank(bytes[at])) at++;
  }
  return at;
}

function lineNumberAt(input: Uint8Array, offset: number): number {
  let lineNumber = 1;
  for (const _ of decodeText(input.subarray(0, offset)).matchAll(LINE_BREAK)) lineNumber++;
  return lineNumber;
}
