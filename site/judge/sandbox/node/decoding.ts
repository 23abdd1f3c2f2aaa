// The `buffer` package decodes byte by byte, which takes seconds for a full-size input.

import { Buffer } from "node:buffer";

/** These all give the same text for ASCII bytes. */
const LIKE_ASCII = ["utf8", "utf-8", "ascii", "latin1", "binary"];
const BEYOND_ASCII = /\P{ASCII}/u;

/** Has the browser decode a whole buffer of ASCII, as every input is. */
export function speedUpDecoding(): void {
  const decodeSlowly = Buffer.prototype.toString;
  const decoder = new TextDecoder("latin1");
  Buffer.prototype.toString = function (encoding = "utf8", start?: number, end?: number): string {
    const isWhole = !start && end === undefined;
    if (isWhole && LIKE_ASCII.includes(String(encoding).toLowerCase())) {
      const text = decoder.decode(this);
      if (!BEYOND_ASCII.test(text)) return text;
    }
    return decodeSlowly.call(this, encoding, start, end);
  };
}
