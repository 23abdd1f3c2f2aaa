// Clues in how a program treats its input and output, whatever the problem.

import { quoted } from "@dice-and-lines/core/text";
import { type Bench, isFault, type Trial } from "../bench.ts";
import { fixedCases } from "../cases.ts";
import type { Cause } from "../judging.ts";
import { holdsAnswer, printedBy } from "../output.ts";

/** How Python, Node and Java say that a program's own `open` failed. */
const MISSING_FILE =
  /(?:FileNotFoundError: .*: '|ENOENT: .*, open '|(?:FileNotFound|NoSuchFile)Exception: )(.+?)(?:'| \(|\s*$)/m;
const OPENING = /\b(?:\w*open(?:_s)?|\w*[fF]ile\w*|createReadStream|[io]?fstream|Paths?)\b/;
const FILE_NAME = /["'`]([^"'`\n]*\.(?:txt|in|inp|out|dat))["'`]/gi;
/** Comments, and what only the author's own build compiles. */
const NOT_RUN = /\/\*[\s\S]*?\*\/|^[ \t]*#[ \t]*ifn?def[\s\S]*?#[ \t]*e(?:ndif|lse)|^[ \t]*(?:\/\/|#).*/gm;

export function readsAFile({ setup: { program }, trials }: Bench, { run }: Trial): Cause | undefined {
  const code = program.source?.replace(NOT_RUN, "") ?? "";
  const names = OPENING.test(code) ? [...code.matchAll(FILE_NAME)].map(([, name]) => name) : [];
  // A name in the source proves nothing alone: many programs open their file only on the author's machine.
  // C and C++ go on without a word when it is missing; any other message is about something else.
  const goesOn = program.language === "c" || program.language === "cpp";
  const neverReads = trials.every(
    (trial) => trial.run.hasRead === false && (goesOn || !trial.run.errorOutput),
  );
  const neverPrints = trials.every((trial) => trial.run.ending === "finished" && !trial.run.output);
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

export function ignoresInput({ setup: { problem }, trials }: Bench): Cause | undefined {
  const answer = problem.solve(fixedCases(problem)[0].makeRows());
  if (!trials.every((trial) => printedBy(trial) === answer)) {
    const isDeaf = trials.every(({ run }) => run.hasRead === false && run.output === trials[0].run.output);
    const message = {
      en: "The program never reads standard input. Is its main function called?",
      ko: "프로그램이 표준 입력을 전혀 읽지 않습니다. 입력을 읽는 함수가 실제로 호출되는지 확인하세요.",
    };
    return isDeaf && trials.every(({ run }) => run.ending === "finished")
      ? { code: "ignores-input", message }
      : undefined;
  }
  return {
    code: "ignores-input",
    message: {
      en: `The program prints ${answer}, the sample's answer, whatever the input. Is the sample written in the source, or read from a file?`,
      ko: `어떤 입력에도 예제의 답(${answer})만 출력합니다. 예제를 소스에 적어 두었거나 파일에서 읽고 있지 않은지 확인하세요.`,
    },
  };
}

export function extraOutput(trial: Trial): Cause | undefined {
  if (trial.run.ending !== "finished" || !isFault(trial) || !holdsAnswer(trial)) return undefined;
  return {
    code: "extra-output",
    message: {
      en: "The right number is there, but the output must be that whole number alone: no prompt, no debug line, no “.0” and no exponent.",
      ko: "정답이 출력에 들어 있지만, 그 정수 하나만 출력해야 합니다. 안내 문구, 디버그 출력, “.0”, 지수 표기를 없애세요.",
    },
  };
}

/** Takes runs of one input. A run that was stopped may have been so by a busy machine. */
export function notRepeatable(repeats: Trial[]): Cause | undefined {
  const results = repeats
    .filter(({ run }) => run.ending === "finished" || run.ending === "crashed")
    .map(({ run }) => (run.ending === "finished" ? run.output : undefined));
  if (new Set(results).size < 2) return undefined;
  return {
    code: "not-repeatable",
    message: {
      en: "The same input gave another result when it was run again. Look for a variable with no first value, an index outside an array, or random numbers.",
      ko: "같은 입력으로 다시 실행하니 결과가 달랐습니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, 난수 사용을 확인하세요.",
    },
  };
}
