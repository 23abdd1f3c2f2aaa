// Why a line is no row.

import type { Wording } from "../language.ts";
import { problems } from "../problems/index.ts";
import { hasPossibleMark } from "./commas.ts";
import { type AnyFormat, about, type FaultMessage, withHint } from "./reading.ts";
import * as say from "./wording.ts";
import { isWholeNumber, type Line, wordsOf } from "./words.ts";

export function blameRowLine(problem: AnyFormat, line: Line): FaultMessage {
  return line.kind === "numbers" ? blameLength(problem, line) : blameWord(line);
}

/** The first line of rows may be a list with a label, or show that the input is for the other problem. */
export function blameFirstRowLine(problem: AnyFormat, line: Line): FaultMessage {
  const isList = line.kind === "labelled" && line.numberCount > problem.columns.length;
  if (line.kind !== "numbers" && !isList) return blameWord(line);
  const fault = blameLength(problem, line);
  const other = problems.find(({ columns }) => columns.length === line.numberCount);
  return other ? withHint(fault, say.otherProblemHint(other)) : fault;
}

function blameLength({ columns }: AnyFormat, line: Line): FaultMessage {
  const wording = (quote: string): Wording => say.wrongRowLength(quote, line.numberCount, columns);
  return withCommaHint(about(line, "wrong-row-length", wording), line);
}

export function blameWord({ lineNumber, unmarked }: Line): FaultMessage {
  const text = wordsOf(unmarked).find((word) => !isWholeNumber(word)) ?? unmarked;
  return about({ lineNumber, text }, "not-a-number", say.notANumber);
}

export function withCommaHint(fault: FaultMessage, line: Line): FaultMessage {
  return hasPossibleMark(line.text) ? withHint(fault, say.commaHint) : fault;
}
