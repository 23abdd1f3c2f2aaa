// What a report says of time and memory.

import { type Allowance, allowancesOf, LANGUAGE_NAMES, type Language } from "@dice-and-lines/core/problems";
import { grouped, type Wording } from "@dice-and-lines/core/text";
import { type Findings, slowestOf } from "./findings.ts";
import { inSeconds, titleOf } from "./wording.ts";

export function measuresOf(findings: Findings): Wording[] {
  const { problem, program, limits, memoryMB, first: failed } = findings;
  const { language } = program;
  const slowest = slowestOf(findings);
  const isOverLimit = failed?.verdict === "too-slow" || failed?.verdict === "too-much-memory";
  if (!limits.isTimed || !slowest || (failed && !(isOverLimit && language))) return [];

  const [time, title] = [inSeconds(slowest.seconds), titleOf(slowest.of, findings)];
  const peak = memoryMB === undefined ? undefined : `${grouped(Math.ceil(memoryMB))} MB`;
  const measured = [
    { en: `Slowest: ${time.en} on ${title.en}.`, ko: `최대 시간: ${time.ko}, ${title.ko}.` },
    { en: `Most memory: ${peak ?? "not measured"}.`, ko: `최대 메모리: ${peak ?? "측정하지 못함"}.` },
  ];
  const allowances = allowancesOf(problem);
  if (!language) return [...measured, fitOf(allowances, slowest.seconds, memoryMB ?? 0)];
  const { seconds, megabytes, limitsHeap } = allowances[language];
  const allowed = {
    en: `Allowance: ${seconds} s and ${megabytes} MB${limitsHeap ? " of heap" : ""} for ${LANGUAGE_NAMES[language]}.`,
    ko: `제한: ${LANGUAGE_NAMES[language]} ${seconds}초, ${limitsHeap ? "힙 " : ""}${megabytes} MB.`,
  };
  return [...measured.slice(failed ? 1 : 0), allowed];
}

/** Which languages' allowances a command's time and memory fit. */
function fitOf(allowances: Record<Language, Allowance>, seconds: number, memoryMB: number): Wording {
  const list = Object.entries(allowances)
    .filter(([, one]) => seconds <= one.seconds && memoryMB <= one.megabytes)
    .map(([name, one]) => `${LANGUAGE_NAMES[name as Language]} (${one.seconds} s, ${one.megabytes} MB)`)
    .join(", ");
  return {
    en: `That fits the allowance of ${list || "no language"}. Java and Node keep spare memory, so judge their source files to be sure.`,
    ko: `제한 안에 드는 언어: ${list || "없음"}. Java와 Node는 여유 메모리를 잡아 두므로 소스 파일로 채점해야 정확합니다.`,
  };
}
