// Words for a process that did not start, or did not end well.

import { existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { quoted, type Wording } from "@dice-and-lines/core/text";
import { endedWith, type Run } from "@dice-and-lines/judge";
import { IS_WINDOWS } from "../terminal.ts";
import { isFolder, languageOf } from "./sources.ts";

export function cannotRun(reason: Wording, errorOutput = ""): Run {
  return { ending: "cannot-run", reason, output: "", errorOutput, seconds: 0 };
}

const badAccess = {
  en: "It used memory that is not its own: check array sizes, indexes and the depth of recursion.",
  ko: "잘못된 메모리에 접근했습니다. 배열 크기, 인덱스, 재귀 깊이를 확인하세요.",
};
const byZero = { en: "It divided by zero.", ko: "0으로 나누었습니다." };

/** By signal, or by the exit status that Windows gives in its place. */
const MEANINGS: Record<string, Wording> = {
  SIGSEGV: badAccess,
  3221225477: badAccess,
  3221225725: badAccess,
  SIGFPE: byZero,
  3221225620: byZero,
  9009: {
    en: "Windows has no such program. For Python, try py.",
    ko: "없는 프로그램입니다. Python이라면 py를 써 보세요.",
  },
};

export function howItEnded(status: number | null, signal: string | null): Wording {
  const meaning = MEANINGS[String(signal ?? status)] ?? { en: "", ko: "" };
  const { en, ko } = endedWith(signal ?? Number(status));
  return { en: `${en} ${meaning.en}`.trim(), ko: `${ko} ${meaning.ko}`.trim() };
}

export function whyNotStarted(command: string, { code, message }: NodeJS.ErrnoException): Wording {
  const reason = reasonFor(command, code) ?? { en: message, ko: message };
  return { en: `Cannot start ${command}: ${reason.en}`, ko: `${command} 실행에 실패했습니다. ${reason.ko}` };
}

function reasonFor(command: string, code?: string): Wording | undefined {
  if (!existsSync(command) || isFolder(command)) {
    if (code !== "ENOENT") return undefined;
    return {
      en: "it was not found. Give the program and its arguments as separate words; no shell reads them.",
      ko: "그런 프로그램이 없습니다. 셸을 거치지 않으므로 프로그램과 인자를 따옴표로 묶지 말고 따로 써 주세요.",
    };
  }
  const orAsSource = languageOf(command)
    ? { en: " Or leave out the --, to judge it as a source file.", ko: " --를 빼면 소스 파일로 채점합니다." }
    : { en: "", ko: "" };
  const isExecutable = (statSync(command).mode & 0o111) !== 0;
  const { en, ko } = code === "ENOENT" && isExecutable && !IS_WINDOWS ? whyNotSeen(command) : notExecutable;
  return { en: en + orAsSource.en, ko: ko + orAsSource.ko };
}

const notExecutable = {
  en: "it is not executable. Compile it, or put the program that runs it first.",
  ko: "실행할 수 있는 파일이 아닙니다. 먼저 컴파일하거나, 이 파일을 실행할 프로그램을 앞에 써 주세요.",
};

/** The system says "no such file" of a file that is there when it does not look here, or lacks the interpreter. */
function whyNotSeen(path: string): Wording {
  if (basename(path) === path) {
    return {
      en: `a program in this folder must be written as ./${path}.`,
      ko: `현재 폴더의 프로그램은 ./${path}처럼 써 주세요.`,
    };
  }
  const [firstLine] = readFileSync(path, "utf8").split("\n", 1);
  if (firstLine.endsWith("\r")) {
    return {
      en: "its first line has a Windows line end (CRLF). Save it with LF line ends.",
      ko: "첫 줄의 줄바꿈이 Windows 방식(CRLF)입니다. LF로 바꿔 저장해 주세요.",
    };
  }
  const line = quoted(firstLine);
  return {
    en: `the interpreter in its first line, ${line}, is missing.`,
    ko: `첫 줄에 적힌 인터프리터가 없습니다: ${line}`,
  };
}
