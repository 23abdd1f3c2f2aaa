// All leniency lives here, and clean input never comes here.
// Every character becomes exactly one byte, so an offset that the scanner stops at is also an offset in the
// user's text: messages can quote what was typed and count the lines that the user sees.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { LINE_BREAK } from "./locate.ts";
import { LINE_FEED, MINUS, SPACE, ZERO } from "./scan.ts";

const PLUS = 43;
const LETTER = "a".charCodeAt(0);
const OTHER = "?".charCodeAt(0);

export interface Tidied {
  /** The user's text without its invisible characters. */
  text: string;
  /** What the scanner should see in its place. */
  bytes: Uint8Array;
  /** The last line above the count that was skipped although it holds a digit, such as `N = 4`. */
  skippedTitle?: string;
}

/** UTF-8, or UTF-16 where a byte-order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function tidy(typed: string): Tidied {
  const text = typed.replace(/\p{Cf}/gu, "");
  const bytes = plainBytes(text);

  for (const lineEnd of text.matchAll(/(?:\\r)?\\n/g)) {
    bytes.fill(LINE_FEED, lineEnd.index, lineEnd.index + lineEnd[0].length);
  }
  for (const javaJoin of text.matchAll(/\+(?<="\s*\+)(?=\s*")/g)) {
    bytes[javaJoin.index] = SPACE;
  }
  blankPlusSigns(bytes);
  blankRowsWithoutDigits(bytes);
  const title = blankTitles(bytes);
  return { text, bytes, skippedTitle: title && text.slice(title.from, title.to).trim() };
}

function plainByte(character: string): number {
  if (/[0-9+-]/.test(character)) return character.charCodeAt(0);
  if (/[０-９]/.test(character)) return ZERO + character.charCodeAt(0) - "０".charCodeAt(0);
  if (/[\u2212\u2010-\u2015\ufe63\uff0d]/.test(character)) return MINUS;
  if (/[\p{Zs}\t,;"，；＂“”]/u.test(character)) return SPACE;
  if (character.search(LINE_BREAK) === 0) return LINE_FEED;
  // U+FFFD stands for undecodable bytes, which are most often Korean words in another encoding.
  return /[\p{L}\ufffd]/u.test(character) ? LETTER : OTHER;
}

function plainBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  const known = new Uint8Array(2 ** 16);
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (known[unit] === 0) known[unit] = plainByte(text[at]);
    bytes[at] = known[unit];
  }
  return bytes;
}

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= ZERO + 9;
}

function blankPlusSigns(bytes: Uint8Array): void {
  for (let at = bytes.indexOf(PLUS); at !== -1; at = bytes.indexOf(PLUS, at + 1)) {
    const startsNumber = at === 0 || bytes[at - 1] <= SPACE;
    if (startsNumber && isDigit(bytes[at + 1])) bytes[at] = SPACE;
  }
}

function blankRowsWithoutDigits(bytes: Uint8Array): void {
  for (let from = 0, to = 0; from < bytes.length; from = ++to) {
    while (to < bytes.length && bytes[to] !== LINE_FEED && !isDigit(bytes[to])) to++;
    if (isDigit(bytes[to])) to = rowEnd(bytes, to);
    else if (to > from) bytes.fill(SPACE, from, to);
  }
}

/**
 * Blanks the rows with words at the top, and returns the last of them. The input's last row is never a title:
 * there is no count below it, and "not a number" says more about `1 0 1e9` than "no count" would.
 */
function blankTitles(bytes: Uint8Array): { from: number; to: number } | undefined {
  const lastDigit = bytes.findLastIndex(isDigit);
  let title: { from: number; to: number } | undefined;
  for (let from = 0; ; ) {
    while (bytes[from] <= SPACE) from++;
    const to = rowEnd(bytes, from);
    if (to > lastDigit || !bytes.subarray(from, to).includes(LETTER)) return title;
    bytes.fill(SPACE, from, to);
    title = { from, to };
    from = to;
  }
}

function rowEnd(bytes: Uint8Array, from: number): number {
  const lineFeed = bytes.indexOf(LINE_FEED, from);
  return lineFeed === -1 ? bytes.length : lineFeed;
}
