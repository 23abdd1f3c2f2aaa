// Step 3: a line is cut into words, and its words decide what kind of line it is.

import { anyOf } from "./any-of.ts";
import { SINGLE_QUOTE, type TextLine } from "./lines.ts";

export type Kind =
  /** Whole numbers and nothing else: `4`, `1 3`, `[1, 3],`, `"1";"3"`. */
  | "numbers"
  /** A label, then whole numbers, on a line with `=`, `:` or `(`: `N = 4`, `Input: 2 1 3 2 5`. */
  | "labelled"
  /** A label, then one whole number, with no such sign: `입력 4`, `예제 입력 1`. */
  | "loosely-labelled"
  /** Letters and no number: `x y`, `x1 x2`, `sb.append(`. */
  | "no-numbers"
  /** Neither letters nor numbers: `---`, `+`, `];`. Later steps never see these. */
  | "empty"
  /** Any other line with a number in it: `1.5 3`, `예제 입력 1 복사`, `1 3 // new`, `// 1 3`, `Line 1 1 3`. */
  | "mixed";

export interface Line extends TextLine {
  kind: Kind;
  /** How many whole numbers it ends with. */
  size: number;
  /** The text without its thousands marks. */
  unmarked: string;
}

const PUNCTUATION = /[ \t,;|"]+/;
// One number in brackets keeps them, and so is no whole number: (2500) may be an accountant's negative.
// Nor is the 1) that numbers a line.
const ONE_NUMBER = / *[-+]?\d+ */.source;
const OPENS = /[([{]/.source;
const CLOSES = /[)\]}]/.source;
/** Unless one number and a closing bracket come next. */
const OPENING_BRACKET = new RegExp(`${OPENS}(?!${ONE_NUMBER}${CLOSES})`);
/** Unless it ends one number that opened the line or a bracket. Looking back only from a bracket keeps this linear. */
const CLOSING_BRACKET = new RegExp(`${CLOSES}(?<!(?:^|${OPENS})${ONE_NUMBER}${CLOSES})`);
/** `N=4` is the words `N=` and `4`. */
const AFTER_SIGN = /(?<=[=:])/;
const BETWEEN_WORDS = anyOf(PUNCTUATION, SINGLE_QUOTE, OPENING_BRACKET, CLOSING_BRACKET, AFTER_SIGN);

const WHOLE_NUMBER = /^[-+]?\d+$/;
/** U+FFFD stands for undecodable bytes, which are most often Korean words in another encoding. */
const LETTER = /[\p{L}\ufffd]/u;
const DIGIT_BEFORE_ANY_LETTER = /^[^\p{L}\ufffd]*\p{N}/u;
const TWO_RUNS_OF_DIGITS = /\d\D+\d/;
const SIGN_OF_LABEL = /[=:(]/;
/** The `, 7)` of `check("1\n1 8", 7)` is no part of the string before it. */
const LAST_ARGUMENTS = /^,[^([{]*[)\]}]/;
/** A minus sign alone on a line may have been cut off from its number. */
const LONE_MINUS = /^[-\u00ad]$/;

export const wordsOf = (text: string): string[] => text.split(BETWEEN_WORDS).filter((word) => word !== "");

export const isWholeNumber = (word: string): boolean => WHOLE_NUMBER.test(word);

/** Whole, or faulty like `1.5`, `5x` and `#3`. But `x1` is a name. */
export const isNumber = (word: string): boolean => DIGIT_BEFORE_ANY_LETTER.test(word);

/** The whole numbers that a line ends with. */
export const numbersOf = (line: Line): string[] => wordsOf(line.unmarked).slice(-line.size);

export function classify({ lineNumber, text }: TextLine, unmarked: string): Line {
  const words = wordsOf(unmarked);
  const numbersStart = words.findLastIndex((word) => !isWholeNumber(word)) + 1;
  const size = words.length - numbersStart;
  return { lineNumber, text, unmarked, size, kind: kindOf(text, words.slice(0, numbersStart), size) };
}

/** `size` whole numbers end the line, and `opening` holds the words before them. */
function kindOf(text: string, opening: string[], size: number): Kind {
  if (size === 0) {
    if (opening.some(isNumber) || LONE_MINUS.test(opening.join(" "))) return "mixed";
    return LETTER.test(text) ? "no-numbers" : "empty";
  }
  if (opening.length === 0) return LAST_ARGUMENTS.test(text) ? "mixed" : "numbers";
  if (!isLabel(opening.join(" "))) return "mixed";
  if (SIGN_OF_LABEL.test(text)) return "labelled";
  return size === 1 ? "loosely-labelled" : "mixed";
}

/** A label may hold one number, as `Case #1:` does. More could be a row. */
const isLabel = (text: string): boolean => LETTER.test(text) && !TWO_RUNS_OF_DIGITS.test(text);
