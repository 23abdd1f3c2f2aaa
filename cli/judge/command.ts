import { availableParallelism } from "node:os";
import type { Lang } from "@dice-and-lines/core";
import { readInput } from "@dice-and-lines/core/problems";
import { grouped } from "@dice-and-lines/core/text";
import { type JudgeOptions, judge, judgedProblems, type Progress, type Report } from "@dice-and-lines/judge";
import { readArguments, seedOption } from "../arguments.ts";
import { readBytes } from "../input.ts";
import { IS_WINDOWS, printable, showProgress } from "../terminal.ts";
import { UsageError } from "../usage.ts";
import { OPTIONS, splitOffCommand } from "./arguments.ts";
import { commandProgram, sourceProgram } from "./programs.ts";
import { adviceOf, asJson, findingsOf, type Judged, notesOf, notJudged, summaryOf } from "./report.ts";
import { saveIfLong } from "./saving.ts";
import { findFiles, languageOf } from "./sources.ts";
import { inTemporaryFolder } from "./workspace.ts";

const MAX_TIMEOUT_SECONDS = 86_400;
/** More would gain little, and each run may take its whole allowance of memory. */
const MAX_SIDE_BY_SIDE = 8;
const NO_PROGRAM = {
  en: "Expected a source file, or a command after --, as in: judge 2170 main.py",
  ko: "채점할 소스 파일이나 실행 명령을 써 주세요. 예: judge 2170 main.py",
};

export async function judgeCommand(args: string[], lang: Lang): Promise<number> {
  const { own, command } = splitOffCommand(args);
  const { problem, operands, options } = readArguments(own, OPTIONS, Number.POSITIVE_INFINITY);
  const settings: JudgeOptions = {
    seed: seedOption(options.seed),
    timeoutSeconds: options.timeout === undefined ? undefined : timeoutOption(options.timeout),
    isTimed: true,
    // On Windows, time counts in full only while a core is idle.
    sideBySide: Math.min(availableParallelism() - (IS_WINDOWS ? 1 : 0) || 1, MAX_SIDE_BY_SIDE),
  };
  const files = findFiles(operands);
  const others = files.filter((path) => !languageOf(path));
  const paths = command ? command.slice(0, 1).filter(Boolean) : files.filter(languageOf);
  if (paths.length === 0) throw new UsageError(others.length > 0 ? notJudged(others) : NO_PROGRAM);
  if (options.input !== undefined) {
    const { rows, notes } = readInput(problem, await readBytes(options.input, lang), lang);
    for (const { message } of notes) console.error(message);
    settings.input = rows;
  }
  const isSeveral = paths.length > 1;
  const print = (text: string, report?: Report): void => {
    const isError = options.json || (report?.verdict === "cannot-run" && !isSeveral);
    showProgress("");
    if (text.trim()) console[isError ? "error" : "log"](printable(text));
  };

  const judgeOne = async (path: string, folder: string): Promise<Judged> => {
    showProgress({ en: "Preparing the program", ko: "프로그램을 준비하는 중" }[lang]);
    const program = command ? commandProgram(command, folder) : await sourceProgram(path, problem, folder);
    const announce = (report: Report): Judged => {
      const saved = saveIfLong(problem.name, program.path, report.failure, options.input);
      const judged = { problem, program, report, timeout: options.timeout, ...saved };
      if (!options.json || report.verdict === "cannot-run") print(findingsOf(judged, lang), report);
      return judged;
    };
    let announced: Judged | undefined;
    const onProgress = ({ message, report }: Progress): void => {
      if (report) announced = announce(report);
      showProgress(message[lang]);
    };
    const report = await judge(judgedProblems[problem.name], program, { ...settings, onProgress });
    const judged = { ...(announced ?? announce(report)), report };
    const notes = notesOf(judged, lang).map((note) => `${program.label}: ${note}`);
    print(options.json ? notes.join("\n") : `\n${adviceOf(judged, lang)}`, report);
    if (options.json) console.log(asJson(judged, lang));
    return judged;
  };

  const results: Judged[] = [];
  for (const path of paths) {
    if (isSeveral && !options.json) print(`${results.length > 0 ? "\n" : ""}== ${path} ==`);
    results.push(await inTemporaryFolder((folder) => judgeOne(path, folder)));
  }
  if (isSeveral && !options.json) print(`\n${summaryOf(results, lang)}`);
  if (others.length > 0) print(`\n${notJudged(others)[lang]}`);
  if (!isSeveral && results[0].report.verdict === "cannot-run") return 2;
  return results.every(({ report }) => report.verdict === "passed") ? 0 : 1;
}

function timeoutOption(value: string): number {
  if (Number(value) > 0 && Number(value) <= MAX_TIMEOUT_SECONDS) return Number(value);
  throw new UsageError({
    en: `--timeout must be a number of seconds above 0, up to ${grouped(MAX_TIMEOUT_SECONDS)}.`,
    ko: `--timeout에는 0보다 크고 ${grouped(MAX_TIMEOUT_SECONDS)} 이하인 초 단위 시간을 써 주세요.`,
  });
}
