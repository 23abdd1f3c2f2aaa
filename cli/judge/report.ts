// A report as text or JSON, and the table of several.

import type { Lang } from "@dice-and-lines/core";
import type { Problem } from "@dice-and-lines/core/problems";
import { cutToWidth, formatTable, quoted, type Wording, widthOf } from "@dice-and-lines/core/text";
import { type Cause, type Failure, type Report, reportTerms, verdictNames } from "@dice-and-lines/judge";
import { asOperand, commandLine, ownCommand, printable } from "../terminal.ts";
import { systemLang } from "../usage.ts";
import type { NamedProgram } from "./programs.ts";
import type { Saved } from "./saving.ts";

const MAX_OUTPUT_LINES = 10;
const MAX_LINE_WIDTH = 300;

export interface Judged extends Saved {
  problem: Problem;
  program: NamedProgram;
  report: Report;
  /** The `--timeout` that was given. */
  timeout?: string;
}

const paragraphs = (parts: unknown[]): string => printable(parts.filter(Boolean).join("\n\n"));
const inLines = (sentences: Wording[], lang: Lang): string => sentences.map((one) => one[lang]).join("\n");
const linesOf = (text = ""): string[] => text.split(/\r\n?|\n/);
const headed = (heading: string, body?: string): string => (body ? `${heading}:\n${body}` : "");

/** The first half of the text, which is known before the search for causes begins. */
export function findingsOf(judged: Judged, lang: Lang): string {
  const { headline, details, failure, toolMessage, errorLine } = judged.report;
  const { file, whyNotSaved } = judged;
  const saved = file === undefined ? whyNotSaved : { en: `saved as ${file}`, ko: `${file} 파일에 있습니다` };
  return paragraphs([
    inLines([headline, ...details], lang),
    toolMessage?.trimEnd(),
    failure && headed(reportTerms.input(failure.count)[lang], saved?.[lang] ?? failure.input.trimEnd()),
    failure && answersOf(failure, lang),
    headed(reportTerms.errorOutput[lang], failure?.errorOutput.trimEnd()),
    headed({ en: "The error is at", ko: "에러가 난 곳" }[lang], excerptOf(judged, { line: errorLine }, lang)),
  ]);
}

/** The second half: the causes, and what to do next. */
export function adviceOf(judged: Judged, lang: Lang): string {
  const { failure, suspects, clues, noCause } = judged.report;
  const listed = (causes: Cause[]): string =>
    causes
      .map((cause) => `- ${cause.code}: ${cause.message[lang]}\n${excerptOf(judged, cause, lang)}`.trimEnd())
      .join("\n");
  return paragraphs([
    headed(reportTerms.suspects[lang], listed(suspects)),
    headed(reportTerms.clues[lang], listed(clues)),
    noCause?.[lang],
    notesOf(judged, lang).join("\n"),
    failure && !judged.whyNotSaved && nextSteps(failure, judged, lang),
  ]);
}

/** A line of the user's source, or the lines that an edit replaces and what it puts there. */
function excerptOf({ program }: Judged, { line, edit, editedSource }: Partial<Cause>, lang: Lang): string {
  if (line === undefined) return "";
  const [source, edited, put] = [program.source, editedSource, edit].map(linesOf);
  const old = source.slice(line - 1, line - 1 + (edit ? source.length - edited.length + put.length : 1));
  const removal = { en: "(remove this line)", ko: "(이 줄을 지우세요)" }[lang];
  const rows = old.map((text, at) => `${String(line + at).padStart(6)} | ${text}`);
  if (edit !== undefined) rows.push(...put.map((text) => `    -> | ${edit ? text : removal}`));
  return rows.map((row) => cutToWidth(row, MAX_LINE_WIDTH)).join("\n");
}

/** What is different on the original judge. */
export function notesOf({ problem, program, report }: Judged, lang: Lang): string[] {
  const codes = report.clues.map(({ code }) => code);
  const isSlow = report.verdict === "too-slow" ? !codes.includes("never-ends") : codes.includes("near-limit");
  const [seconds, megabytes] = [problem.limits.seconds * 3 + 2, problem.limits.megabytes * 2 + 128];
  const command = commandLine(["--", "pypy3", ...program.words]);
  const pypy = {
    en: `The original judge also has PyPy3, which is often faster, and allows it ${seconds} s and ${megabytes} MB. To judge with it, give this in place of the file: ${command}`,
    ko: `원래 채점기에는 대체로 더 빠른 PyPy3도 있습니다(제한 ${seconds}초, ${megabytes} MB). PyPy3로 채점하려면 파일 이름 대신 이렇게 쓰세요: ${command}`,
  };
  const notes = [
    report.whyNoSearch,
    ...(program.notes ?? []),
    isSlow && program.language === "python" && pypy,
  ];
  return notes.flatMap((note) => (note && report.verdict !== "cannot-run" ? [note[lang]] : []));
}

export function notJudged(paths: string[]): Wording {
  const list = paths.map((path) => `  ${path}\n`).join("");
  return {
    en: `Not judged, since they are not C, C++, Java, Python or JavaScript:\n${list}Judge any other language as a command, such as Kotlin once it is compiled: -- java -jar main.jar`,
    ko: `C, C++, Java, Python, JavaScript가 아니어서 채점하지 않은 파일:\n${list}다른 언어는 실행 명령으로 채점하세요. 컴파일한 Kotlin의 예: -- java -jar main.jar`,
  };
}

function answersOf({ expected, output }: Failure, lang: Lang): string {
  const labels = [reportTerms.expected[lang], reportTerms.output[lang]];
  const indent = " ".repeat(widthOf(labels[0]) + 2);
  const [right, given] = labels.map((label) => `${label}:${indent.slice(widthOf(label) + 1)}`);
  const lines = linesOf(output);
  const shown = lines.slice(0, MAX_OUTPUT_LINES).map((one) => (/^-?\d{1,20}$/.test(one) ? one : quoted(one)));
  if (lines.length > MAX_OUTPUT_LINES) shown.push("…");
  return `${right}${expected}\n${given}${output ? shown.join(`\n${indent}`) : reportTerms.nothing[lang]}`;
}

function nextSteps({ input }: Failure, { problem, program, file, timeout }: Judged, lang: Lang): string {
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
    step("judge", ["--input", paths[0] ?? "-", ...(timeout ? ["--timeout", timeout] : []), ...program.words]),
  ].join("\n");
}

export function asJson({ program, report, file }: Judged, lang: Lang): string {
  const { verdict, passed, total, seconds, memoryMB, failure, details, toolMessage } = report;
  const worded = (causes: Cause[]): object[] =>
    causes.map(({ code, message, line, edit }) => ({ code, message: message[lang], line, edit }));
  const json = JSON.stringify({
    program: program.label,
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
      line: report.errorLine,
    },
    suspects: worded(report.suspects),
    clues: worded(report.clues),
    message: toolMessage === undefined ? undefined : `${inLines(details, lang)}\n${toolMessage}`.trim(),
  });
  // JSON leaves these as they are, and a terminal would act on them.
  return json.replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

export function summaryOf(results: Judged[], lang: Lang): string {
  const headings = {
    en: ["program", "verdict", "first failure", "seconds", "MB", "cause"],
    ko: ["프로그램", "결과", "처음 실패한 곳", "시간(초)", "메모리(MB)", "원인"],
  };
  const rows = results.map(({ program, report }) => [
    printable(program.label).normalize(),
    verdictNames[report.verdict][lang],
    report.failure ? { en: `case ${report.passed + 1}`, ko: `${report.passed + 1}번 테스트` }[lang] : "",
    report.verdict === "cannot-run" ? "" : report.seconds.toFixed(2),
    report.verdict === "cannot-run" || report.memoryMB === null ? "" : Math.ceil(report.memoryMB),
    [...report.suspects, ...report.clues].map(({ code }) => code).join(", "),
  ]);
  return formatTable([headings[lang], ...rows]);
}
