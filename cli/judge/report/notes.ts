// What a report adds to its causes: mostly, what is different on the original judge.

import { allowanceOfPyPy } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import type { Report } from "@dice-and-lines/judge";
import { commandLine } from "../../terminal.ts";
import type { Judged } from "./judged.ts";

export function notesOf(judged: Judged): Wording[] {
  const { program, report } = judged;
  if (report.verdict === "cannot-run") return [];
  const notes: Wording[] = [];
  if (report.whyNoSearch) notes.push(report.whyNoSearch);
  if (program.notes) notes.push(...program.notes);
  if (program.language === "python" && isSlow(report)) notes.push(tryPyPy(judged));
  return notes;
}

function isSlow({ verdict, clues }: Report): boolean {
  const codes = clues.map(({ code }) => code);
  return verdict === "too-slow" ? !codes.includes("never-ends") : codes.includes("near-limit");
}

function tryPyPy({ problem, program }: Judged): Wording {
  const { seconds, megabytes } = allowanceOfPyPy(problem);
  const command = commandLine(["--", "pypy3", ...program.words]);
  return {
    en: `The original judge also has PyPy3, which is often faster, and allows it ${seconds} s and ${megabytes} MB. To judge with it, give this in place of the file: ${command}`,
    ko: `원래 채점기에는 대체로 더 빠른 PyPy3도 있습니다(제한 ${seconds}초, ${megabytes} MB). PyPy3로 채점하려면 파일 이름 대신 이렇게 쓰세요: ${command}`,
  };
}
