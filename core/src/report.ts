// A result as plain text, for the command and for text replies.

import type { Check } from "./check.ts";
import type { Lang } from "./language.ts";
import { problemByName } from "./problems/index.ts";
import type { ProblemName } from "./problems/types.ts";
import type { Result } from "./solve.ts";

/** The answer alone on line 1, then the check and the explanation if the result has them. */
export function formatResult<Name extends ProblemName>(
  { problem, count, answer, check, explanation }: Result<Name>,
  lang: Lang,
): string {
  const parts = [String(answer)];
  if (check) parts.push(formatCheck(check));
  if (explanation) parts.push(problemByName[problem].formatExplanation(explanation, count, lang));
  return `${parts.join("\n\n")}\n`;
}

function formatCheck({ message, suspects }: Check): string {
  return [message, ...suspects.map((suspect) => `- ${suspect.code}: ${suspect.message}`)].join("\n");
}

export function formatNotes({ notes }: Result): string {
  return notes.map((note) => `${note.message}\n`).join("");
}
