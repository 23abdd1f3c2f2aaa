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
  numberCount: number;
  /** The text without its thousands marks. */
  unmarked: string;
}

const PUNCTUATION = /[ \t,;|"]+/;

// A bracket parts words: `(1, 3)` is the words `1` and `3`. But a lone number keeps its brackets, and so is no whole
// number: `(2500)` may be an accountant's negative, and `1)` may number a line.
const ONE_NUMBER = / *[-+]?\d+ */.source;
const OPENS = /[([{]/.source;
const CLOSES = /[)\]}]/.source;
/** What comes after the bracket that opens `(2500)`. */
const NUMBER_THEN_CLOSE = `${ONE_NUMBER}${CLOSES}`;
/** All of `(2500)`, or a `1)` at the start of the line. */
const LONE_NUMBER = `(?:^|${OPENS})${NUMBER_THEN_CLOSE}`;
const notFollowedBy = (pattern: string): string => `(?!${pattern})`;
const notEnding = (pattern: string): string => `(?<!${pattern})`;
/** The `(` of `(1, 3)`, but not of `(2500)`. */
const OPENING_BRACKET = new RegExp(OPENS + notFollowedBy(NUMBER_THEN_CLOSE));
/** The `)` of `(1, 3)`, but not of `(2500)` or `1)`. Looking back only from a bracket keeps this linear. */
const CLOSING_BRACKET = new RegExp(CLOSES + notEnding(LONE_NUMBER));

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
export const looksLikeNumber = (word: string): boolean => DIGIT_BEFORE_ANY_LETTER.test(word);

/** The whole numbers that a line ends with. */
export const numbersOf = (line: Line): string[] => wordsOf(line.unmarked).slice(-line.numberCount);

export function classify({ lineNumber, text }: TextLine, unmarked: string): Line {
  const words = wordsOf(unmarked);
  const numbersStart = words.findLastIndex((word) => !isWholeNumber(word)) + 1;
  const numberCount = words.length - numbersStart;
  return {
    lineNumber,
    text,
    unmarked,
    numberCount,
    kind: kindOf(text, words.slice(0, numbersStart), numberCount),
  };
}

/** `numberCount` whole numbers end the line, and `opening` holds the words before them. */
function kindOf(text: string, opening: string[], numberCount: number): Kind {
  if (numberCount === 0) {
    if (opening.some(looksLikeNumber) || LONE_MINUS.test(opening.join(" "))) return "mixed";
    return LETTER.test(text) ? "no-numbers" : "empty";
  }
  if (opening.length === 0) return LAST_ARGUMENTS.test(text) ? "mixed" : "numbers";
  if (!isLabel(opening.join(" "))) return "mixed";
  if (SIGN_OF_LABEL.test(text)) return "labelled";
  return numberCount === 1 ? "loosely-labelled" : "mixed";
}

/** A label may hold one number, as `Case #1:` does. More could be a row. */
const isLabel = (text: string): boolean => LETTER.test(text) && !TWO_RUNS_OF_DIGITS.test(text);
