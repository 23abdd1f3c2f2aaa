// A report as text, in two halves.

import type { Lang } from "@dice-and-lines/core";
import { cutToWidth, quoted, widthOf } from "@dice-and-lines/core/text";
import { type Cause, type Failure, reportTerms } from "@dice-and-lines/judge";
import type { Saved } from "../saving.ts";
import type { Judged } from "./judged.ts";
import { nextCommands } from "./next-commands.ts";
import { notesOf } from "./notes.ts";

const MAX_OUTPUT_LINES = 10;
const MAX_LINE_WIDTH = 300;
const MARGIN_WIDTH = 6;
const LINE_END = /\r\n?|\n/;
const PLAIN_INTEGER = /^-?\d{1,20}$/;
const ERROR_IS_AT = { en: "The error is at", ko: "에러가 난 곳" };
const REMOVE_IT = { en: "(remove this line)", ko: "(이 줄을 지우세요)" };

/** The first half, which is known before the search for causes begins. */
export function findingsOf({ program, report, saved }: Judged, lang: Lang): string {
  const { headline, details, failure, toolMessage, errorLine } = report;
  return paragraphs([
    [headline, ...details].map((sentence) => sentence[lang]).join("\n"),
    toolMessage?.trimEnd(),
    failure && headed(reportTerms.input(failure.count)[lang], inputOf(failure, saved, lang)),
    failure && comparisonOf(failure, lang),
    failure && headed(reportTerms.errorOutput[lang], failure.errorOutput.trimEnd()),
    headed(ERROR_IS_AT[lang], sourceRows(program.source, errorLine).join("\n")),
  ]);
}

/** The second half: the causes, and what to do next. */
export function adviceOf(judged: Judged, lang: Lang): string {
  const { failure, suspects, clues, noCause } = judged.report;
  const listed = (causes: Cause[]): string =>
    causes.flatMap((cause) => causeRows(cause, judged.program.source, lang)).join("\n");
  const notes = notesOf(judged).map((note) => note[lang]);
  return paragraphs([
    headed(reportTerms.suspects[lang], listed(suspects)),
    headed(reportTerms.clues[lang], listed(clues)),
    noCause?.[lang],
    notes.join("\n"),
    failure && nextCommands(failure, judged, lang),
  ]);
}

function paragraphs(parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

function headed(heading: string, body: string): string {
  return body ? `${heading}:\n${body}` : "";
}

function inputOf({ input }: Failure, { file, whyNotSaved }: Saved, lang: Lang): string {
  if (file !== undefined) return { en: `saved as ${file}`, ko: `${file} 파일에 있습니다` }[lang];
  return whyNotSaved ? whyNotSaved[lang] : input.trimEnd();
}

/** The answer, and the program's output lined up below it. */
function comparisonOf({ expected, output }: Failure, lang: Lang): string {
  const expectedLabel = `${reportTerms.expected[lang]}:`;
  const outputLabel = `${reportTerms.output[lang]}:`;
  const width = Math.max(widthOf(expectedLabel), widthOf(outputLabel)) + 1;
  const row = (label: string, text: string): string => label + " ".repeat(width - widthOf(label)) + text;

  const [first, ...rest] = output ? shownLinesOf(output) : [reportTerms.nothing[lang]];
  const more = rest.map((line) => row("", line));
  return [row(expectedLabel, String(expected)), row(outputLabel, first), ...more].join("\n");
}

function shownLinesOf(output: string): string[] {
  const lines = output.split(LINE_END);
  const shown = lines
    .slice(0, MAX_OUTPUT_LINES)
    .map((line) => (PLAIN_INTEGER.test(line) ? line : quoted(line)));
  if (lines.length > MAX_OUTPUT_LINES) shown.push("…");
  return shown;
}

/** A cause, its lines of the source, and what its edit puts in their place. */
function causeRows(cause: Cause, source: string | undefined, lang: Lang): string[] {
  const { code, message, line, edit, replacedLines } = cause;
  const rows = [`- ${code}: ${message[lang]}`, ...sourceRows(source, line, replacedLines)];
  if (edit === undefined) return rows;
  const newLines = edit === "" ? [REMOVE_IT[lang]] : edit.split(LINE_END);
  return [...rows, ...newLines.map((text) => withMargin("->", text))];
}

function sourceRows(source?: string, firstLine?: number, count = 1): string[] {
  if (source === undefined || firstLine === undefined) return [];
  const lines = source.split(LINE_END).slice(firstLine - 1, firstLine - 1 + count);
  return lines.map((text, index) => withMargin(String(firstLine + index), text));
}

function withMargin(margin: string, text: string): string {
  return cutToWidth(`${margin.padStart(MARGIN_WIDTH)} | ${text}`, MAX_LINE_WIDTH);
}
