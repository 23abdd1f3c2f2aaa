// Each character that can be seen becomes one ASCII character that stands for it.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { ZERO } from "./scan.ts";

export const OTHER = "?".charCodeAt(0);
const SOFT_HYPHEN = 0xad;
const known = new Uint8Array(0x110000);
/** The first that fits counts. A stand-in beyond ASCII stands for nothing. */
const STAND_INS: [RegExp, string][] = [
  [/\u00ad/, "\u00ad"],
  [/\p{Cf}/u, "\u0080"],
  [/\p{Zs}/u, " "],
  [/[\u0085\u2028\u2029]/, "\n"],
  [/[\u2212\u2010-\u2015\ufe63]/, "-"],
  [/[“”]/, '"'],
  [/[‘’]/, "'"],
  // U+FFFD stands for undecodable bytes, which are most often Korean words in another encoding.
  [/[\p{L}\ufffd]/u, "a"],
];

/** UTF-8, or UTF-16 where a byte-order mark says so. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

function standInOf(character: string): number {
  // The full-width forms of ASCII. Normalizing anything more would turn 10⁹ into 109.
  if (/[！-～]/.test(character)) return character.normalize("NFKC").charCodeAt(0);
  return STAND_INS.find(([kind]) => kind.test(character))?.[1].charCodeAt(0) ?? OTHER;
}

/** The first `limit` stand-ins, and how far into the text they reach, which leads back to what was typed. */
export function standIns(text: string, limit = text.length): { bytes: Uint8Array; reach: number } {
  const bytes = new Uint8Array(limit);
  let [length, reach] = [0, 0];
  while (reach < text.length && length < limit) {
    const point = text.codePointAt(reach) ?? 0;
    reach += point > 0xffff ? 2 : 1;
    if (point > 127) known[point] ||= standInOf(String.fromCodePoint(point));
    const byte = point > 127 ? known[point] : point;
    if (byte <= 127) bytes[length++] = byte;
    // Anywhere but after a digit, a soft hyphen may be what a PDF made of a minus sign.
    else if (byte === SOFT_HYPHEN && (bytes[length - 1] ^ ZERO) > 9) bytes[length++] = OTHER;
  }
  return { bytes: bytes.subarray(0, length), reach };
}

export const toAscii = (text: string): string =>
  /[\u0080-\uffff]/.test(text) ? decodeText(standIns(text).bytes) : text;
