// A report as text or JSON, and the table of several.

import type { Lang } from "@dice-and-lines/core";
import type { Problem } from "@dice-and-lines/core/problems";
import { formatTable, quoted, type Wording } from "@dice-and-lines/core/text";
import { type Cause, type Failure, type Report, reportTerms, verdictNames } from "@dice-and-lines/judge";
import { asOperand, commandLine, ownCommand, printable } from "../terminal.ts";
import { systemLang } from "../usage.ts";
import type { Entry } from "./programs.ts";

const MAX_OUTPUT_LINES = 10;

export interface Judged {
  entry: Entry;
  report: Report;
  /** What the original judge would require. */
  notes: Wording[];
  /** Where a long failing input is, or why it is nowhere. */
  file?: string;
  whyNotSaved?: Wording;
}

export function asText(problem: Problem, judged: Judged, timeout: string | undefined, lang: Lang): string {
  const { headline, details, failure, toolMessage, suspects, clues } = judged.report;
  const lines = (sentences: Wording[]): string => sentences.map((sentence) => sentence[lang]).join("\n");
  const headed = (heading: Wording, body?: string): string => (body ? `${heading[lang]}:\n${body}` : "");
  const listed = (causes: Cause[]): string =>
    causes.map(({ code, message }) => `- ${code}: ${message[lang]}`).join("\n");

  const parts = [
    lines([headline, ...details]),
    toolMessage?.trimEnd(),
    failure && headed(reportTerms.input(failure.count), inputOf(failure, judged, lang)),
    failure && answersOf(failure, lang),
    headed(reportTerms.errorOutput, failure?.errorOutput.trimEnd()),
    headed(reportTerms.suspects, listed(suspects)),
    headed(reportTerms.clues, listed(clues)),
    lines(judged.notes),
    failure && !judged.whyNotSaved && nextSteps(problem, failure, judged, timeout, lang),
  ];
  return printable(parts.filter(Boolean).join("\n\n"));
}

function inputOf({ input }: Failure, { file, whyNotSaved }: Judged, lang: Lang): string {
  const saved = file === undefined ? whyNotSaved : { en: `saved as ${file}`, ko: `${file} 파일에 있습니다` };
  return saved?.[lang] ?? input.trimEnd();
}

function answersOf({ expected, output }: Failure, lang: Lang): string {
  const labels = [reportTerms.expected[lang], reportTerms.output[lang]];
  const [right, given] = labels.map((label) => `${label}:`.padEnd(labels[0].length + 2));
  const lines = output.split(/\r?\n/);
  const shown = lines
    .slice(0, MAX_OUTPUT_LINES)
    .map((line) => (/^-?\d{1,20}$/.test(line) ? line : quoted(line)));
  if (lines.length > MAX_OUTPUT_LINES) shown.push("…");
  const indent = given.replace(/[가-힣]/g, "  ").replace(/./g, " ");
  return `${right}${expected}\n${given}${output ? shown.join(`\n${indent}`) : reportTerms.nothing[lang]}`;
}

function nextSteps(
  problem: Problem,
  { input }: Failure,
  { entry, file }: Judged,
  timeout: string | undefined,
  lang: Lang,
): string {
  // A short input fits on the line, so no file is left behind for it.
  const feed = file === undefined ? `echo "${input.trim().replaceAll("\n", " ")}" | ` : "";
  const paths = file === undefined ? [] : [asOperand(file)];
  const langOption = lang === systemLang() ? [] : ["--lang", lang];
  const step = (name: string, words: string[]): string =>
    `  ${feed}${commandLine([...ownCommand(), name, String(problem.number), ...langOption, ...words])}`;
  return [
    { en: "To see how the right answer comes about:", ko: "이 입력의 풀이 과정 보기:" }[lang],
    step("solve", [...paths, "--explain"]),
    { en: "To judge this input again:", ko: "고친 뒤 이 입력으로 다시 채점하기:" }[lang],
    step("judge", ["--input", paths[0] ?? "-", ...(timeout ? ["--timeout", timeout] : []), ...entry.words]),
  ].join("\n");
}

export function asJson({ entry, report, file }: Judged, lang: Lang): string {
  const { verdict, passed, total, seconds, memoryMB, failure, details, toolMessage } = report;
  const worded = (causes: Cause[]): object[] =>
    causes.map(({ code, message }) => ({ code, message: message[lang] }));
  return JSON.stringify({
    program: entry.label,
    verdict,
    passed,
    total,
    seconds: Number(seconds.toFixed(3)),
    memoryMB: memoryMB === null ? null : Math.ceil(memoryMB),
    failure: failure && {
      case: failure.case,
      input: file === undefined ? failure.input : undefined,
      file,
      expected: failure.expected,
      output: failure.output,
      errorOutput: failure.errorOutput,
    },
    suspects: worded(report.suspects),
    clues: worded(report.clues),
    message:
      toolMessage === undefined
        ? undefined
        : [...details.map((line) => line[lang]), toolMessage].join("\n").trim(),
  });
}

export function summaryOf(results: Judged[], lang: Lang): string {
  const headings = {
    en: ["program", "verdict", "passed", "seconds", "MB", "cause"],
    ko: ["프로그램", "결과", "통과", "시간(초)", "메모리(MB)", "원인"],
  };
  const rows = results.map(
    ({ entry, report: { verdict, passed, total, seconds, memoryMB, suspects, clues } }) => [
      printable(entry.label).normalize(),
      verdictNames[verdict][lang],
      `${passed}/${total}`,
      verdict === "cannot-run" ? "" : seconds.toFixed(2),
      verdict === "cannot-run" || memoryMB === null ? "" : Math.ceil(memoryMB),
      [...suspects, ...clues].map(({ code }) => code).join(", "),
    ],
  );
  return formatTable([headings[lang], ...rows]);
}
