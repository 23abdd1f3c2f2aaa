// Which of the compiler's warnings to show. Right programs get warnings too, and each one points at a line.

import type { Cause, Clue } from "../cause.ts";
import type { Remark } from "../program.ts";
import { errorLineOf } from "../report.ts";
import { isRight } from "../verdict.ts";
import type { Failed } from "./experiment.ts";
import { resultsDiffer } from "./repeats.ts";

const MAX_WARNINGS = 3;

/** How GCC and Clang say that some path is at fault, without knowing whether it is ever taken. */
const GUESSES = ["may be used uninitialized", "whenever", "control reaches end", "in all control paths"];
const ABOUT_MISSING_RETURN = /non-void/;
const ABOUT_UNSET_VARIABLE = /uninitialized/;
const FIRST_QUOTED_NAME = /'(\w+)/;

export async function warnings(evidence: Failed, suspects: Cause[]): Promise<Clue[]> {
  const remarks = (await evidence.program.warnings?.()) ?? [];
  const explaining = remarks.filter((remark) => explainsFailure(remark, evidence));
  const shown = explaining.length > 0 ? explaining : bestThereIs(remarks, evidence, suspects);
  return shown.slice(0, MAX_WARNINGS).map(({ text, line }) => ({
    code: "warning",
    line,
    message: { en: `The compiler warns: ${text}`, ko: `컴파일러 경고: ${text}` },
  }));
}

/** Whether other evidence bears the warning out. */
function explainsFailure({ text, line }: Remark, evidence: Failed): boolean {
  const { program, clues, checkedStop } = evidence;
  if (ABOUT_MISSING_RETURN.test(text)) return checkedStop?.text.includes("return") ?? false;
  if (!ABOUT_UNSET_VARIABLE.test(text)) return clues.some((clue) => clue.line === line);

  const editedSource = clues.find((clue) => clue.editedSource !== undefined)?.editedSource;
  if (editedSource === undefined) return looksLikeGarbage(evidence);
  const variable = FIRST_QUOTED_NAME.exec(text)?.[1];
  if (variable === undefined) return false;
  return assignmentsTo(variable, editedSource) > assignmentsTo(variable, program.source ?? "");
}

/** What comes of a value that was never set: results that vary, or that are never right. */
function looksLikeGarbage(evidence: Failed): boolean {
  return resultsDiffer(evidence) || !evidence.trials.seen.some(isRight);
}

function assignmentsTo(variable: string, source: string): number {
  const assignment = new RegExp(`\\b${variable}\\s*=[^=]`, "g");
  return source.match(assignment)?.length ?? 0;
}

/** Warnings that nothing bears out give way to any line, and the compiler's guesses to any cause at all. */
function bestThereIs(remarks: Remark[], evidence: Failed, suspects: Cause[]): Remark[] {
  const { program, smallest, clues } = evidence;
  const hasLine =
    clues.some(({ line }) => line !== undefined) || errorLineOf(program, smallest) !== undefined;
  if (hasLine) return [];
  const possible = remarks.filter((remark) => !isRefuted(remark, evidence));
  const hasCause = suspects.length > 0 || clues.some(({ code }) => code !== "undefined-behaviour");
  return hasCause ? possible.filter((remark) => !isGuess(remark)) : possible;
}

function isGuess({ text }: Remark): boolean {
  return GUESSES.some((words) => text.includes(words));
}

/** A checked build of C++ stops where a function ends without its value. One of C does not. */
function isRefuted(remark: Remark, { program, checkedStop }: Failed): boolean {
  const ranThrough = program.language === "cpp" && program.runChecked !== undefined && !checkedStop;
  return ranThrough && isGuess(remark) && ABOUT_MISSING_RETURN.test(remark.text);
}
