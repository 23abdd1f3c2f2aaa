// Part of step 3: is 1,500 one number or two? It is two, unless it stands in quotes, or some line of the text
// shows that more than a bare comma sets this text's numbers apart.

import { cutIntoLines } from "./lines.ts";
import { classify } from "./words.ts";

/** A comma with one to three digits before it, and just three after it. */
const POSSIBLE_MARK = /,(?<=(?<!\d)\d{1,3},)(?=\d{3}(?!\d))/g;
/** "1,500", as a spreadsheet saves it. */
const QUOTED_CELL = /["'] ?\(?[-+]?\d{1,3}(?:,\d{3}){1,3}\)? ?["']/g;
/** `1 3`, `1, 3`, `1;3` or `1|3`, but not `1,3` or `[1,3], [2,5]`. */
const NUMBERS_SET_APART = /\d["']?,?[ \t;|]+["']?[-+]?\d/;
/** The next cell may be empty. */
const NUMBER_BEFORE_TAB = /\d\t/;

export const hasPossibleMark = (text: string): boolean => text.search(POSSIBLE_MARK) >= 0;

export function usesThousandsMarks(text: string): boolean {
  if (!hasPossibleMark(text)) return false;
  for (const line of cutIntoLines(text)) {
    if (!NUMBERS_SET_APART.test(line.text) && !NUMBER_BEFORE_TAB.test(line.text)) continue;
    const { kind } = classify(line, line.text);
    if (kind === "numbers" || kind === "labelled") return true;
  }
  return false;
}

export function withoutThousandsMarks(line: string, usesMarks: boolean): string {
  if (!line.includes(",")) return line;
  if (usesMarks) return line.replace(POSSIBLE_MARK, "");
  return line.replace(QUOTED_CELL, (cell) => cell.replaceAll(",", ""));
}
