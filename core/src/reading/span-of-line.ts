import { LINE_BREAK } from "./lines.ts";

/** The offsets at which a line starts and ends, for a page that selects the line that a message names. */
export function spanOfLine(text: string, lineNumber: number): { from: number; to: number } {
  let from = 0;
  let current = 1;
  for (const lineBreak of text.matchAll(LINE_BREAK)) {
    if (current === lineNumber) return { from, to: lineBreak.index };
    from = lineBreak.index + lineBreak[0].length;
    current++;
  }
  return { from, to: text.length };
}
