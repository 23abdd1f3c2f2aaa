// A result as plain text, for the command and for text replies.

import type { Lang } from "./language.ts";
import { problemByName } from "./problems/index.ts";
import type { ProblemName } from "./problems/types.ts";
import type { Result } from "./solve.ts";
import { formatTable } from "./table.ts";

/** The answer alone on line 1, then the check and the explanation if the result has them. */
export function formatResult<Name extends ProblemName>(
  { problem, count, answer, check, explanation }: Result<Name>,
  lang: Lang,
): string {
  const suspects = check?.suspects.map(({ code, message }) => `- ${code}: ${message}`) ?? [];
  const tables = explanation ? problemByName[problem].tablesOf(explanation, count) : [];
  const sections = tables.map(({ title, rows, footer }) => {
    const cells = rows.map((row) => row.map((cell) => (typeof cell === "object" ? cell[lang] : cell)));
    return [title[lang], formatTable(cells), footer?.[lang]];
  });
  const parts = [[answer], ...(check ? [[check.message, ...suspects]] : []), ...sections];
  return `${parts.map((lines) => lines.join("\n").trimEnd()).join("\n\n")}\n`;
}

export function formatNotes({ notes }: Result): string {
  return notes.map((note) => `${note.message}\n`).join("");
}
