// The user's own answer, for the option `mine`.

import { withPlainCharacters } from "./characters.ts";

const PLAIN = /^[-+]?\d+$/;
const WITH_THOUSANDS_MARKS = /^[-+]?\d{1,3}(?:,\d{3})+$/;
const SIGN_AND_LEADING_ZEROS = /^[-+]?0*/;

/** One integer, as a number where that is exact and as its digits beyond. Undefined for any other text. */
export function parseInteger(typed: string): number | string | undefined {
  const text = withPlainCharacters(typed).trim();
  if (!PLAIN.test(text) && !WITH_THOUSANDS_MARKS.test(text)) return undefined;
  const unmarked = text.replaceAll(",", "");
  const value = Number(unmarked);
  // Adding 0 turns -0 into 0.
  if (Number.isSafeInteger(value)) return value + 0;
  return unmarked.replace(SIGN_AND_LEADING_ZEROS, value < 0 ? "-" : "");
}
