// A refusal names its line, and offers each whole input that the text holds.

import { formatInput } from "../generate.ts";
import { type FoundInput, InputError } from "../input-error.ts";
import type { Lang } from "../language.ts";
import { blameBroken, blameLeftOut } from "./blame.ts";
import type { Attempt } from "./inputs.ts";
import { rowsOf } from "./numbers.ts";
import { type AnyFormat, type FaultMessage, inWords, withHint } from "./reading.ts";
import * as say from "./wording.ts";
import type { Line } from "./words.ts";

export const MAX_OFFERED_INPUTS = 5;

export interface RefusedText {
  lines: Line[];
  /** The first whole inputs. */
  inputs: Attempt[];
  /** The line outside the first input that could be a row. */
  leftOut?: Line;
}

export function refusalOf(problem: AnyFormat, refused: RefusedText, lang: Lang): InputError {
  let fault = blame(problem, refused);
  if (refused.lines.some((line) => line.text.includes("\0"))) fault = withHint(fault, say.nulHint);
  const offers = refused.inputs.flatMap((input) => offerOf(problem, refused.lines, input) ?? []);
  if (offers.length > 0) fault = withHint(fault, say.wholeInputsAt(offers));
  return new InputError(fault.code, fault.lineNumber, inWords(fault, lang), offers);
}

function blame(problem: AnyFormat, { lines, inputs, leftOut }: RefusedText): FaultMessage {
  if (inputs.length > 1) {
    const { lineNumber } = lines[inputs[1].countAt];
    return { code: "ambiguous-input", lineNumber, sentences: [say.secondInput] };
  }
  return leftOut ? blameLeftOut(problem, lines, inputs[0], leftOut) : blameBroken(problem, lines);
}

/** An input with a faulty row is not offered. */
function offerOf(problem: AnyFormat, lines: Line[], input: Attempt): FoundInput | undefined {
  const rows = rowsOf(lines, input, problem.columns.length);
  // Before the check, which may rewrite a row.
  const text = formatInput(problem, rows);
  if (problem.checkRows(rows).fault) return undefined;
  return { firstLine: lines[input.countAt].lineNumber, lastLine: lines[input.lastRowAt].lineNumber, text };
}
