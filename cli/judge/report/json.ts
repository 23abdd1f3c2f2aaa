// A report as one line of JSON.

import type { Lang } from "@dice-and-lines/core";
import type { Cause, Report } from "@dice-and-lines/judge";
import type { Judged } from "./judged.ts";

const CONTROL_CHARACTER = /\p{Cc}/gu;

export function asJson({ program, report, saved }: Judged, lang: Lang): string {
  const { verdict, passed, total, seconds, memoryMB, failure } = report;
  const worded = ({ code, message, line, edit, replacedLines }: Cause): object => {
    return { code, message: message[lang], line, edit, replacedLines };
  };
  const json = JSON.stringify({
    program: program.label,
    verdict,
    passed,
    total,
    seconds: Number(seconds.toFixed(3)),
    memoryMB: memoryMB === null ? null : Math.ceil(memoryMB),
    failure: failure && {
      case: failure.case,
      input: saved.file === undefined ? failure.input : undefined,
      file: saved.file,
      expected: failure.expected,
      output: failure.output,
      errorOutput: failure.errorOutput,
      line: report.errorLine,
    },
    suspects: report.suspects.map(worded),
    clues: report.clues.map(worded),
    message: messageOf(report, lang),
  });
  // JSON leaves some of these as they are, and a terminal would act on them.
  return json.replace(CONTROL_CHARACTER, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

function messageOf({ details, toolMessage }: Report, lang: Lang): string | undefined {
  if (toolMessage === undefined) return undefined;
  const sentences = details.map((sentence) => sentence[lang]);
  return [...sentences, toolMessage].join("\n").trim();
}
