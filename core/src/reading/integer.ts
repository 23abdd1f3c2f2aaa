import { toAscii } from "./characters.ts";

/** One integer, as a number where that is exact and as its digits beyond. Undefined for any other text. */
export function parseInteger(text: string): number | string | undefined {
  const plain = /^\s*([-+]?(?:\d+|\d{1,3}(?:,\d{3})+))\s*$/.exec(toAscii(text))?.[1].replaceAll(",", "");
  if (plain === undefined) return undefined;
  // Adding 0 turns -0 into 0.
  return Number.isSafeInteger(Number(plain)) ? Number(plain) + 0 : plain.replace(/^\+?(-?)0*/, "$1");
}
