// Places in the text as the user typed it.

import { quoted } from "../language.ts";
import { standIns } from "./characters.ts";

export type Span = { from: number; to: number };

/** What ends a line that the user sees. A line end typed out as `\n` ends a row, but not a line. */
const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/g;

/** The line and the quotation for a span of the stand-ins. */
export function findTyped(typed: string, { from, to }: Span): { line: number; quote: string } {
  const start = standIns(typed, from).reach;
  const [above, rest] = [typed.slice(0, start), typed.slice(start)];
  let line = 1;
  while (LINE_BREAK.test(above)) line++;
  return { line, quote: quoted(rest.slice(0, standIns(rest, to - from).reach).trim()) };
}

/** The offsets at which a line of `text` starts and ends. */
export function spanOfLine(text: string, line: number): Span {
  const breaks = [...text.matchAll(LINE_BREAK)];
  const before = breaks[line - 2];
  return { from: before ? before.index + before[0].length : 0, to: breaks[line - 1]?.index ?? text.length };
}

/** The line of `text` that holds an offset, where `text` itself stands at the offset `start`. */
export function lineAt(text: string, at: number, start = 0): Span {
  const from = Math.max(text.lastIndexOf("\n", at), text.lastIndexOf("\r", at)) + 1;
  return { from: start + from, to: start + at + text.slice(at).search(/$/m) };
}
