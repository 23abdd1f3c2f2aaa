import { availableParallelism } from "node:os";
import type { Lang } from "@dice-and-lines/core";
import type { Problem } from "@dice-and-lines/core/problems";
import { readInput } from "@dice-and-lines/core/problems";
import { grouped } from "@dice-and-lines/core/text";
import { type JudgeOptions, judge, judgedProblems } from "@dice-and-lines/judge";
import { readArguments, seedOption } from "../arguments.ts";
import { readBytes } from "../input.ts";
import { printable, showProgress } from "../terminal.ts";
import { UsageError } from "../usage.ts";
import { OPTIONS, splitOffCommand } from "./arguments.ts";
import { commandEntry, type Entry, sourceEntry } from "./programs.ts";
import { asJson, asText, type Judged, summaryOf } from "./report.ts";
import { saveIfLong } from "./saving.ts";
import { findSources } from "./sources.ts";
import { inTemporaryFolder } from "./workspace.ts";

const MAX_TIMEOUT_SECONDS = 86_400;
/** More would gain little, and each run may take its whole allowance of memory. */
const MAX_SIDE_BY_SIDE = 8;

export async function judgeCommand(args: string[], lang: Lang): Promise<number> {
  const { own, command } = splitOffCommand(args);
  const { problem, operands, options } = readArguments(own, OPTIONS, Number.POSITIVE_INFINITY);
  const settings: JudgeOptions = {
    seed: seedOption(options.seed),
    timeoutSeconds: options.timeout === undefined ? undefined : timeoutOption(options.timeout),
    isTimed: true,
    sideBySide: Math.min(availableParallelism(), MAX_SIDE_BY_SIDE),
    onProgress: ({ message }) => showProgress(message[lang]),
  };
  const entries = entriesFor(operands, command);
  if (options.input !== undefined) {
    const { rows, notes } = readInput(problem, await readBytes(options.input, lang), lang);
    for (const { message } of notes) console.error(message);
    settings.input = rows;
  }

  const results: Judged[] = [];
  const isOnlyOne = entries.length === 1;
  for (const entry of entries) {
    if (!isOnlyOne && !options.json) console.log(printable(`== ${entry.label} ==`));
    const judged = await judgeOne(problem, entry, settings, lang, options.input);
    results.push(judged);
    const text = asText(problem, judged, options.timeout, lang);
    const cannotRun = judged.report.verdict === "cannot-run";
    if (options.json) console.log(asJson(judged, lang));
    if (cannotRun && (isOnlyOne || options.json)) console.error(text);
    else if (!options.json) console.log(isOnlyOne ? text : `${text}\n`);
    else for (const note of judged.notes) console.error(printable(`${entry.label}: ${note[lang]}`));
    if (cannotRun && isOnlyOne) return 2;
  }
  if (!isOnlyOne && !options.json) console.log(summaryOf(results, lang));
  return results.every(({ report }) => report.verdict === "passed") ? 0 : 1;
}

function timeoutOption(value: string): number {
  if (Number(value) > 0 && Number(value) <= MAX_TIMEOUT_SECONDS) return Number(value);
  throw new UsageError({
    en: `--timeout must be a number of seconds above 0, up to ${grouped(MAX_TIMEOUT_SECONDS)}.`,
    ko: `--timeout에는 0보다 크고 ${grouped(MAX_TIMEOUT_SECONDS)} 이하인 초 단위 시간을 써 주세요.`,
  });
}

function entriesFor(operands: string[], command?: string[]): Entry[] {
  if (command?.[0]) return [commandEntry(command)];
  if (operands.length > 0)
    return findSources(operands).map((path, _, all) => sourceEntry(path, all.length > 1));
  throw new UsageError({
    en: "Expected a source file, or a command after --, as in: judge 2170 main.py",
    ko: "채점할 소스 파일이나 실행 명령을 써 주세요. 예: judge 2170 main.py",
  });
}

function judgeOne(
  problem: Problem,
  entry: Entry,
  settings: JudgeOptions,
  lang: Lang,
  inputPath?: string,
): Promise<Judged> {
  return inTemporaryFolder(async (folder) => {
    showProgress({ en: "Preparing the program", ko: "프로그램을 준비하는 중" }[lang]);
    const { notes = [], ...program } = await entry.prepare(problem, folder);
    const report = await judge(judgedProblems[problem.name], program, settings);
    return { entry, report, notes, ...saveIfLong(problem, entry, report, inputPath) };
  }).finally(() => showProgress(""));
}
