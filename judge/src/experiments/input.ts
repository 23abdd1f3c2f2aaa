// How a program treats its input, whatever the problem.

import { generateRows, problems, type Rows } from "@dice-and-lines/core/problems";
import { quoted } from "@dice-and-lines/core/text";
import { fixedCases, rowsOf } from "../cases.ts";
import type { Clue } from "../cause.ts";
import { countdown, MAX_SMALL_ROWS } from "../limits.ts";
import { Trials } from "../trials.ts";
import { cameToItsEnd, isRight } from "../verdict.ts";
import type { Evidence, Failed } from "./experiment.ts";

const PROBING_SECONDS = 10;
/** Runs that go over a limit are the slow ones, and a few of them say enough. */
const MAX_STOPPED_PROBES = 3;
/** A program that fails by chance may well do so twice. */
const REPEATS = 4;

/** Gives no clue of its own. A cause must fit every run, so this makes sure that there are many. */
export async function probe({ problem, trials }: Pick<Evidence, "problem" | "trials">): Promise<undefined> {
  const random = Object.entries(problem.probes).flatMap(([shape, counts]) =>
    counts.map((count, seed) => generateRows(problem, { shape, count, seed })),
  );
  const inputs = [...random, ...fixedCases(problem).map(({ makeRows }) => makeRows())];
  const untried = inputs.filter((rows) => !trials.recall(rows));
  const timeLeft = countdown(PROBING_SECONDS);
  let stopped = 0;
  for await (const trial of trials.runEach(untried, trials.briefSeconds)) {
    if (!cameToItsEnd(trial)) stopped++;
    if (stopped === MAX_STOPPED_PROBES || !timeLeft()) break;
  }
}

/** How Python, Node and Java say that a program's own `open` failed. */
const MISSING_FILE =
  /(?:FileNotFoundError: .*: '|ENOENT: .*, open '|(?:FileNotFound|NoSuchFile)Exception: )(.+?)(?:'| \(|\s*$)/m;
const OPENING = /\b(?:\w*open(?:_s)?|\w*[fF]ile\w*|createReadStream|[io]?fstream|Paths?)\b/;
const FILE_NAME = /["'`]([^"'`\n]*\.(?:txt|in|inp|out|dat))["'`]/gi;
/** Comments, and what only the author's own build compiles. */
const NOT_RUN = /\/\*[\s\S]*?\*\/|^[ \t]*#[ \t]*ifn?def[\s\S]*?#[ \t]*e(?:ndif|lse)|^[ \t]*(?:\/\/|#).*/gm;

export function readsAFile({ program, trials: { seen }, smallest: { run } }: Failed): Clue | undefined {
  const code = program.source?.replace(NOT_RUN, "") ?? "";
  const names = OPENING.test(code) ? [...code.matchAll(FILE_NAME)].map(([, name]) => name) : [];
  // A name in the source proves nothing alone: many programs open their file only on the author's machine.
  // C and C++ go on without a word when it is missing; any other message is about something else.
  const goesOn = program.language === "c" || program.language === "cpp";
  const neverReads = seen.every((trial) => trial.run.hasRead === false && (goesOn || !trial.run.errorOutput));
  const neverPrints = seen.every((trial) => trial.run.ending === "finished" && !trial.run.output);
  const path =
    MISSING_FILE.exec(run.errorOutput)?.[1] ??
    names.find((name) => (/out/i.test(name) ? neverPrints : neverReads));
  if (!path || path === "/dev/stdin") return undefined;
  const name = quoted(path.replace(/.*[/\\]/, ""));
  return {
    code: "reads-a-file",
    message: {
      en: `The program opens the file ${name}. A judge has no such file: read standard input, and print to standard output.`,
      ko: `프로그램이 ${name} 파일을 엽니다. 채점 환경에는 이 파일이 없으니 표준 입력에서 읽고 표준 출력에 쓰세요.`,
    },
  };
}

export async function otherProblem({ problem: own, trials }: Failed): Promise<Clue | undefined> {
  for (const problem of problems.filter(({ name }) => name !== own.name)) {
    const others = new Trials(problem, trials.program, trials.options);
    const solves = async (rows: Rows): Promise<boolean> =>
      isRight(await others.run(rows, { seconds: trials.briefSeconds }));
    const random = generateRows(problem, { shape: Object.keys(problem.shapes)[0], count: 30, seed: 1 });
    if (!(await solves(rowsOf(problem, problem.sample))) || !(await solves(random))) continue;
    const message = {
      en: `It is right on inputs of ${problem.title.en.toLowerCase()} (${problem.number}). Judge it as a solution to that problem.`,
      ko: `${problem.title.ko}(${problem.number}번)의 입력에는 맞는 답을 냅니다. 그 문제로 채점해 보세요.`,
    };
    return { code: "other-problem", message };
  }
  return undefined;
}

export function ignoresInput({ problem, trials: { seen }, smallest }: Failed): Clue | undefined {
  const output = smallest.run.output.trim();
  const isConstant = seen.every(({ run }) => run.ending === "finished" && run.output.trim() === output);
  const isSamplesAnswer = output === String(problem.solve(rowsOf(problem, problem.sample)));
  if (!isConstant || !(isSamplesAnswer || seen.every(({ run }) => run.hasRead === false))) return undefined;
  const silent = {
    en: "The program never reads standard input, and prints nothing. Is its main function called?",
    ko: "프로그램이 표준 입력을 읽지 않고 아무것도 출력하지 않습니다. main 함수가 실제로 호출되는지 확인하세요.",
  };
  const constant = {
    en: `The program prints ${quoted(output)} whatever the input. Is an input written in the source? Read standard input instead.`,
    ko: `어떤 입력에도 ${quoted(output)}만 출력합니다. 입력을 소스에 적어 두었다면 표준 입력에서 읽도록 바꾸세요.`,
  };
  return { code: "ignores-input", message: output ? constant : silent };
}

export async function notRepeatable({ trials, first, smallest }: Failed): Promise<Clue | undefined> {
  const copies = Array<Rows>(smallest.count > MAX_SMALL_ROWS ? 1 : REPEATS).fill(smallest.rows);
  const ofSmallest = [smallest];
  if (cameToItsEnd(smallest)) for await (const trial of trials.runEach(copies)) ofSmallest.push(trial);
  const ofFirst = trials.seen.filter(({ rows }) => rows === first.rows);
  const differ = [ofFirst, ofSmallest].some(
    (repeats) => new Set(repeats.filter(cameToItsEnd).map(({ printed }) => printed)).size > 1,
  );
  const message = {
    en: "The same input gave another result when it was run again. Look for a variable with no first value, an index outside an array, or random numbers.",
    ko: "같은 입력으로 다시 실행하니 결과가 달랐습니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, 난수 사용을 확인하세요.",
  };
  return differ ? { code: "not-repeatable", message } : undefined;
}
