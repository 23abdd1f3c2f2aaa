// Turns what stands between numbers into blanks and line ends. No rule moves a character, so an offset at which
// the scanner stops also leads to what the user typed.

import { decodeText, OTHER } from "./characters.ts";
import { LINE_FEED, SPACE, TAB, ZERO } from "./scan.ts";

/** Overwrites each of the pieces, or else each match of a pattern, which is tried only if a piece is there. */
export type Rule = [pieces: string | string[], becomes: number, pattern?: RegExp];

const LINE_RULES: Rule[] = [
  [["\\r\\n", "\\n", "\v", "\f"], LINE_FEED],
  [["\\t"], TAB],
  // A slash before a row, as in 2 / 5 6 / 1 2. One in a title has no two numbers after it.
  ["/", LINE_FEED, /\/(?<= \/)(?= +[-+]?\d+[ ,]+[-+]?\d)/g],
  // A string that is commented out, and the code after a closing quote.
  ["\"'`", SPACE, /^[ \t]*(?:\/[/*]|#)(?=.*\\n).*["'`].*|["'`][ );]{0,9}(?:\.[a-z]|==| #|# |\/\/).*/gim],
];
const ROW_RULES: Rule[] = [
  [",;|()[]{}\"'`", SPACE],
  // One number in brackets may be an accountant's negative, and 1'500 is another country's 1,500.
  [")]}'`", OTHER, /(?:^|(?<!\[\s{0,9})\[|[({]) *[-+]?\d+ *[)\]}]|['`](?<=\d.)(?=\d)/gm],
  ["+>", SPACE, /\+(?<![^\s,;|"'`([{>]\+)(?=\d)|\+(?<=["'`]\s*\+)(?=\s*["'`])|^[ \t>]*>/gm],
  // A line with no number, for x1 is a name. A lone minus sign stays: it may have been cut off from its number.
  ["\r\n", LINE_FEED, /[\r\n](?![-\r\n]?\d|[ \t,;"'`>]*-[ \t,;"'`]*$|.*?\b\d).+/gm],
];

export const POSSIBLE_MARK = /,\d{3}(?!\d)/;
/** The bound only keeps the pattern's own memory small. */
export const GROUPED = /(?<!\d)\d{1,3}(?:,\d{3}(?!\d)){1,999}/g;
const GROUPED_IN_QUOTES = new RegExp(`(?<=["'][ (+-]{0,9})${GROUPED.source}(?=[ )]{0,9}["'])`, "g");
/** Two numbers that more than a comma sets apart, unless the second opens a row of its own with a bracket. */
const SET_APART = /\d[^\w\s;|]*[ \t;|][^\w\r\n([{]*\d/;

export const hasAny = (text: string, all: Rule[0]): boolean => [...all].some((one) => text.includes(one));

export function overwrite(text: string, rules = LINE_RULES): string {
  const needed = rules.filter(([pieces]) => hasAny(text, pieces));
  return needed.length > 0 ? decodeText(apply(needed, text)) : text;
}

export function apply(rules: Rule[], text: string, bytes = new TextEncoder().encode(text)): Uint8Array {
  for (const [pieces, becomes, pattern] of rules) {
    const fill = (from: number, { length }: string): void => {
      for (let at = from; at < from + length; at++) bytes[at] = becomes;
    };
    if (pattern && hasAny(text, pieces)) for (const hit of text.matchAll(pattern)) fill(hit.index, hit[0]);
    for (const piece of pattern ? [] : pieces) {
      for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + 1)) fill(at, piece);
    }
  }
  return bytes;
}

/** Finds the numbers whose commas are thousands marks. What stands under a line of words has no say. */
function groupedNumbersOf(text: string): RegExp | undefined {
  const mark = hasAny(text, " \t;|\"'") ? text.search(POSSIBLE_MARK) : -1;
  if (mark === -1) return undefined;
  const numbers = text.slice(0, mark + text.slice(mark).search(/[a-z]|$/i));
  return SET_APART.test(numbers) ? GROUPED : GROUPED_IN_QUOTES;
}

/** What the scanner should see of a text that starts with its count. A grouped 1,500 becomes 01500. */
export function tidy(text: string, grouped = groupedNumbersOf(text)): Uint8Array {
  const bytes = new TextEncoder().encode(text);
  for (const { index, 0: found } of grouped ? text.matchAll(grouped) : []) {
    let written = index + found.length;
    for (let at = written - 1; at >= index; at--) if (text[at] !== ",") bytes[--written] = bytes[at];
    while (written > index) bytes[--written] = ZERO;
  }
  return apply(ROW_RULES, grouped ? decodeText(bytes) : text, bytes);
}
