// The two commands that end a report, ready to be pasted.

import type { Lang } from "@dice-and-lines/core";
import type { Failure } from "@dice-and-lines/judge";
import { asOperand, commandLine, ownCommand } from "../../terminal.ts";
import { systemLang } from "../../usage.ts";
import type { Judged } from "./judged.ts";

const TO_EXPLAIN = { en: "To see how the right answer comes about:", ko: "이 입력의 풀이 과정 보기:" };
const TO_JUDGE_AGAIN = { en: "To judge this input again:", ko: "고친 뒤 이 입력으로 다시 채점하기:" };

export function nextCommands({ input }: Failure, judged: Judged, lang: Lang): string | undefined {
  const { problem, program, saved, timeout } = judged;
  if (saved.whyNotSaved) return undefined;
  const file = saved.file && asOperand(saved.file);
  // A short input fits on the line, so no file is left behind for it.
  const feed = file ? "" : `echo "${input.trim().replaceAll("\n", " ")}" | `;
  const langOption = lang === systemLang() ? [] : ["--lang", lang];
  const timeoutOption = timeout ? ["--timeout", timeout] : [];
  const lineFor = (name: string, words: string[]): string => {
    const command = [...ownCommand(), name, String(problem.number), ...langOption, ...words];
    return `  ${feed}${commandLine(command)}`;
  };
  return [
    TO_EXPLAIN[lang],
    lineFor("solve", file ? [file, "--explain"] : ["--explain"]),
    TO_JUDGE_AGAIN[lang],
    lineFor("judge", ["--input", file ?? "-", ...timeoutOption, ...program.words]),
  ].join("\n");
}
