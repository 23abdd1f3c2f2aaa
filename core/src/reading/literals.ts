// To a JavaScript tokenizer, the strings and comments of C, Java and Python look nearly like its own.

import jsTokens from "js-tokens";
import { decodeText } from "./characters.ts";
import { LINE_FEED, SPACE } from "./scan.ts";
import { overwrite, type Rule } from "./tidy.ts";
import { lineAt } from "./typed.ts";

export const OPENS_WITH_COUNT = /(?<!\d)["'`](?:\s|\\n?){0,99}\d+ *(?:\\[rn]|[\r\n])/;
/** Other strings are the program's own, such as "UTF-8" or "%d\n", or a spreadsheet's, such as "1,500". */
const PART_OF_INPUT =
  /(?:^(?!-?\d{1,3}(?:,\d{3}){1,3}$)|\n|\\n)(?:[\s[(>+-]|\\t){0,99}\d|^(?:[\s-]|\\[nrt]){0,99}$/;
const AS_JAVASCRIPT: Rule[] = [
  [['"""', "'''"], "`".charCodeAt(0)],
  ["`'", SPACE, /```|'(?<=[a-z]')(?=[a-z])/gi],
];

/** The text with the code around its literals of numbers blanked. Empty if its numbers are not in code. */
export function keepLiterals(ascii: string): string {
  const code = overwrite(ascii, AS_JAVASCRIPT);
  const hasCount = OPENS_WITH_COUNT.test(code);
  const [bytes, kept] = [new TextEncoder().encode(ascii), new Uint8Array(code.length).fill(SPACE)];
  let [to, keptTo, depth, previous, isLineStart, isComment] = [0, 0, 0, "", true, false];
  try {
    for (const token of jsTokens(code)) {
      const [{ type, value }, from] = [token, to];
      to += value.length;
      if (type === "LineTerminatorSequence") [kept[from], isLineStart, isComment] = [LINE_FEED, true, false];
      isComment ||= value[0] === "#";
      if (isComment || /Comment|Space|Sequence/.test(type)) continue;

      // The code ends at a line of numbers, at an open quote, and at a depth that would only waste memory.
      const mayBeRow = isLineStart && depth <= 0 && !(hasCount && /^[+"'`]/.test(value));
      const isRow = mayBeRow && /^(?!.*?(?<!\\)[a-z]).*?\d/i.test(code.slice(from));
      const isLiteral = /^["'`]/.test(value) && "closed" in token;
      if (isRow || (isLiteral && !token.closed) || depth > 1000) {
        const end = Math.min(from, lineAt(code, keptTo).to);
        return hasCount && keptTo ? overwrite(decodeText(kept.subarray(0, end)) + ascii.slice(end)) : "";
      }
      // Beside an input, one number that nothing joins to it is something else, such as the expected answer.
      const isJoined = keptTo ? /^[+(<"'`]/.test(previous) : /[[{]/.test(previous) || value.includes("\\");
      // A number that is added to the input belongs to it. Set apart like this, it gets the input refused.
      const isAdded = type === "NumericLiteral" && keptTo && /^\s*\+\s*$/.test(code.slice(keptTo, from));
      if (isAdded) kept.set(bytes.subarray(from, to), from);
      if (!isLiteral) depth += Number(/[([{]$/.test(value)) - Number(/^[)\]}]/.test(value));
      else if (hasCount && !isJoined && /^.-?\d+(?:\\n)?.$/.test(value)) continue;
      else if (
        PART_OF_INPUT.test(value.slice(1, -1)) ||
        (keptTo && previous[0] === "+" && /\d/.test(value))
      ) {
        kept.set(bytes.subarray(from + 1, to - 1), from + 1);
        if (/\d/.test(value)) keptTo = to;
      }
      [previous, isLineStart] = [value, false];
    }
  } catch (error) {
    // The tokenizer's patterns overflow on a token of millions of parts, which no compiler would take either.
    if (error instanceof RangeError) return "";
    throw error;
  }
  return overwrite(decodeText(kept));
}
