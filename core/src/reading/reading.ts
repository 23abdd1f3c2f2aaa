// What reading comes to.

import { type Lang, quoted, type Wording } from "../language.ts";
import type { Format } from "../problem.ts";
import type { ProblemName } from "../problems/types.ts";
import type { Rows } from "../rows.ts";
import type { ErrorCode } from "./codes.ts";
import type { TextLine } from "./lines.ts";
import { onLine } from "./wording.ts";

export type AnyFormat = Format<ProblemName>;

/** An error or a note about one line. A `RowMessage` becomes one when its row has been found in the text. Its sentences follow the line's number. */
export interface LineMessage<Code> {
  code: Code;
  lineNumber: number;
  sentences: Wording[];
}

/** Why a text is refused. */
export type FaultMessage = LineMessage<ErrorCode>;

/** The one input of a text. Its rows' values are not checked yet. */
export interface Reading {
  rows: Rows;
  placeOfCount(): TextLine;
  placeOfRow(row: number): TextLine;
  /** The first line under the rows, if there are numbers down there. */
  textAfterRows?: TextLine;
}

/** A message whose wording quotes the text of its place. */
export function about<Code>(
  place: TextLine,
  code: Code,
  wording: (quote: string) => Wording,
): LineMessage<Code> {
  return { code, lineNumber: place.lineNumber, sentences: [wording(quoted(place.text.trim()))] };
}

export function withHint(fault: FaultMessage, hint: Wording): FaultMessage {
  return { ...fault, sentences: [...fault.sentences, hint] };
}

export function inWords({ lineNumber, sentences }: LineMessage<unknown>, lang: Lang): string {
  return [onLine(lineNumber), ...sentences].map((sentence) => sentence[lang]).join(" ");
}
