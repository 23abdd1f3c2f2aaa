// Step 1: characters become plain ones.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, or UTF-16 where a byte-order mark says so. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

const FULL_WIDTH_ASCII = /[！-～]/g;
const INVISIBLE_BUT_SOFT_HYPHEN = /(?!\u00ad)\p{Cf}/gu;
/** Any other soft hyphen stays, and so is refused: it may be what a PDF made of a minus sign. */
const SOFT_HYPHEN_AFTER_DIGIT = /(?<=\d)\u00ad/g;
const UNUSUAL_SPACE = /(?! )\p{Zs}/gu;
const DASH = /[\u2212\u2010-\u2015\ufe63]/g;
const CURLY_QUOTE = /[“”]/g;
const CURLY_APOSTROPHE = /[‘’]/g;

/** A tab that was copied from code is written as a backslash and a t. */
export function withPlainCharacters(text: string): string {
  return withoutLookalikes(text).replaceAll("\\t", "\t");
}

/** Nothing else is normalized, since that would turn 10⁹ into 109. */
export function withoutLookalikes(text: string): string {
  return text
    .replace(FULL_WIDTH_ASCII, (character) => character.normalize("NFKC"))
    .replace(INVISIBLE_BUT_SOFT_HYPHEN, "")
    .replace(SOFT_HYPHEN_AFTER_DIGIT, "")
    .replace(UNUSUAL_SPACE, " ")
    .replace(DASH, "-")
    .replace(CURLY_QUOTE, '"')
    .replace(CURLY_APOSTROPHE, "'");
}
