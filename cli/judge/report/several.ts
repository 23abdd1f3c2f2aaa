// What follows the reports of several programs: their table, and what was not judged.

import type { Lang } from "@dice-and-lines/core";
import { formatTable, type Wording } from "@dice-and-lines/core/text";
import { verdictNames } from "@dice-and-lines/judge";
import { printable } from "../../terminal.ts";
import type { Found } from "../sources.ts";
import type { Judged } from "./judged.ts";

const HEADINGS = {
  en: ["program", "verdict", "first failure", "seconds", "MB", "cause"],
  ko: ["프로그램", "결과", "처음 실패한 곳", "시간(초)", "메모리(MB)", "원인"],
};

export function summaryOf(results: Judged[], lang: Lang): string {
  return formatTable([HEADINGS[lang], ...results.map((judged) => rowOf(judged, lang))]);
}

function rowOf({ program, report }: Judged, lang: Lang): (string | number)[] {
  const { verdict, passed, seconds, memoryMB, failure, suspects, clues } = report;
  const hasRun = verdict !== "cannot-run";
  const failingCase = { en: `case ${passed + 1}`, ko: `${passed + 1}번 테스트` };
  const codes = new Set([...suspects, ...clues].map(({ code }) => code));
  return [
    printable(program.label).normalize(),
    verdictNames[verdict][lang],
    failure ? failingCase[lang] : "",
    hasRun ? seconds.toFixed(2) : "",
    hasRun && memoryMB !== null ? Math.ceil(memoryMB) : "",
    [...codes].join(", "),
  ];
}

export function whatWasLeftOut({ otherFiles, skippedFolders }: Found): Wording | undefined {
  const parts: Wording[] = [];
  if (otherFiles.length > 0) parts.push(inOtherLanguages(listOf(otherFiles)));
  if (skippedFolders.length > 0) parts.push(notEntered(listOf(skippedFolders)));
  if (parts.length === 0) return undefined;
  return { en: parts.map(({ en }) => en).join("\n\n"), ko: parts.map(({ ko }) => ko).join("\n\n") };
}

const listOf = (paths: string[]): string => paths.map((path) => `  ${path}`).join("\n");

const inOtherLanguages = (list: string): Wording => ({
  en: `Not judged, since they are not C, C++, Java, Python or JavaScript:\n${list}\nJudge any other language as a command, such as Kotlin once it is compiled: -- java -jar main.jar`,
  ko: `C, C++, Java, Python, JavaScript가 아니어서 채점하지 않은 파일:\n${list}\n다른 언어는 실행 명령으로 채점하세요. 컴파일한 Kotlin의 예: -- java -jar main.jar`,
});

const notEntered = (list: string): Wording => ({
  en: `Left out, as virtual environments, packages, build folders or links:\n${list}\nTo judge a program that is in one of them, name its file or its folder.`,
  ko: `가상 환경, 패키지, 빌드 폴더나 링크여서 건너뛴 폴더:\n${list}\n이 안에 있는 프로그램을 채점하려면 그 파일이나 폴더를 직접 지정하세요.`,
});
