// A text is read in every way that is open, and the ways that make a whole input must agree.

import { decodeText, toAscii } from "./characters.ts";
import { type AnyFormat, type Fault, type Reading, readLayout } from "./layout.ts";
import { keepLiterals, OPENS_WITH_COUNT } from "./literals.ts";
import { SPACE } from "./scan.ts";
import { apply, GROUPED, hasAny, overwrite, POSSIBLE_MARK, tidy } from "./tidy.ts";
import { findTyped, lineAt } from "./typed.ts";
import * as say from "./wording.ts";

/** A line with a digit and no letter, or a lone minus sign. */
const LINE_OF_NUMBERS = /^(?!.*[a-z])(?:.*\d| *- *$)/im;
/** Words that do not start with a number or hold two in a row; then a gap, a number, and perhaps another. */
const LABEL =
  /^(?! *-?\d)(?:(?!\d[ \t,]+-?\d).){0,200}(?:[=:]|[a-z](?=[ \t("'`]))(?=([ \t("'`[{]{0,20})[-+]?\d+([^\w\r\n]+\d)?)/gim;

type Way = Reading & { text: string; start: number };
const isWhole = <Each extends Reading>(way: Each): way is Exclude<Each, Fault> => "rows" in way;

/** Clean rows go straight to the scanner. Only the text around them is decoded, to see that it is no code. */
export function readClean(problem: AnyFormat, input: Uint8Array): Reading | undefined {
  const at = Math.max(0, String.fromCharCode(...input.subarray(0, 4096)).search(/^[ \t]*\d[\d \t-]*$/m));
  const above = toAscii(decodeText(input.subarray(0, at)));
  const below = (end: number): string => overwrite(toAscii(decodeText(input.subarray(at + end))));
  if (LINE_OF_NUMBERS.test(overwrite(above)) || /["']|(?<!`)`(?!`)|\/\*/.test(above)) return undefined;
  const reading = readLayout(problem, input.subarray(at), above.length, below);
  return isWhole(reading) ? reading : undefined;
}

export function readEveryWay(problem: AnyFormat, typed: string): Reading {
  const isCsv = !/[^\d,\r\n-]/.test(typed);
  const ascii = isCsv ? typed : toAscii(typed);
  const literals = hasAny(ascii, "\"'`") ? keepLiterals(ascii) : "";
  // Often only the encoding, the code or the commas of a CSV file stood in the scanner's way.
  const clean = readClean(problem, apply(isCsv ? [[",", SPACE]] : [], literals || ascii));
  if (clean) return clean;
  let ways = readFromEachCount(problem, literals);
  const isCode = ways.some(isWhole) || (/\d/.test(literals) && OPENS_WITH_COUNT.test(ascii));
  if (!isCode) ways = readFromEachCount(problem, overwrite(ascii));

  const [whole, ...others] = ways.filter(isWhole);
  const { text, start } = whole ?? ways[0];
  const quoteAt = (at: number): string => findTyped(typed, lineAt(text, at)).quote;
  const rival = others.find(({ rows }) => rows.join() !== whole.rows.join());
  const wording: Fault["wording"] = (quote) => say.twoReadings(quoteAt(rival?.start ?? 0), quote);
  if (rival) return { code: "bad-count", wording, ...lineAt(text, start) };
  if (whole) return whole;

  const fault = ways[0] as Fault;
  const isLabelled = /[a-z]/i.test(text.slice(lineAt(text, start).from, start));
  const hasMark = POSSIBLE_MARK.test(text.slice(fault.from, lineAt(text, fault.to).to));
  if (typed.includes("\0")) fault.hint ??= say.nulHint;
  if (hasMark && /count|length/.test(fault.code)) fault.hint ??= say.commaHint;
  if (isLabelled && fault.code === "count-mismatch") fault.hint ??= say.labelHint(quoteAt(start));
  return fault;
}

/** The count is the first number on a line without words, or one after a label. The likeliest comes first. */
function readFromEachCount(problem: AnyFormat, text: string): Way[] {
  const readFrom = (start: number, grouped?: RegExp): Way => {
    const bytes = tidy(text.slice(start), grouped);
    return { ...readLayout(problem, bytes, start, (end) => text.slice(start + end)), text, start };
  };
  const first = text.search(LINE_OF_NUMBERS);
  const [titles, below] = first < 0 ? [text, ""] : [text.slice(0, first), text.slice(first)];
  let [label, isMarked] = [0, false];
  const lists: number[] = [];
  for (const { index, 0: words, 1: gap, 2: more } of titles.matchAll(LABEL)) {
    // Unless `=`, `:`, a bracket or a quote points to it, a number may just be that of a title.
    const points = /[=:]$/.test(words) || /\S/.test(gap);
    if (!more && (points || !isMarked)) [label, isMarked] = [index + words.length, points];
    if (more && lists.length < 3) lists.push(index + words.length);
  }

  // A whole input on a title's line counts only above no rows, and an array only where no other one fails.
  let listed = /^[^a-z\r\n]*\d\W+\d/im.test(below) ? [] : lists.map((start) => readFrom(start));
  if (text[lists[0] - 1] === "=" && !listed.every(isWhole)) listed = listed.filter((way) => !isWhole(way));
  const bare = readFrom(first < 0 ? text.search(/(?<!.).*\d\D*$|$/) : first);
  const hasOwnCount = /^\D*\d+[^\d\r\n]*(?:[\r\n]|$)/.test(below);
  if (!label || (hasOwnCount && !isMarked)) return [...listed, bare];

  // Under `N = 1`, the line `1,477,76` may be the one row. Under `f("1`, a line goes on with the string.
  const labelled = readFrom(label);
  const mayHaveMarks = isMarked && POSSIBLE_MARK.test(below);
  const isSure = isWhole(labelled) || OPENS_WITH_COUNT.test(titles) || (mayHaveMarks && !hasOwnCount);
  if (isSure || !hasOwnCount) return isSure ? [...listed, labelled] : [...listed, labelled, bare];
  return [...listed, bare, ...(mayHaveMarks && isWhole(bare) ? [readFrom(label, GROUPED)] : [])];
}
