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
  if (!language) return [...measured, ...fitOf(allowances, slowest.seconds, memoryMB ?? 0)];
  const { seconds, megabytes, limitsHeap } = allowances[language];
  const allowed = {
    en: `Allowance: ${seconds} s and ${megabytes} MB${limitsHeap ? " of heap" : ""} for ${LANGUAGE_NAMES[language]}.`,
    ko: `제한: ${LANGUAGE_NAMES[language]} ${seconds}초, ${limitsHeap ? "힙 " : ""}${megabytes} MB.`,
  };
  return [...measured.slice(failed ? 1 : 0), allowed];
}

const FITS = { en: "That fits the allowance of", ko: "제한 안에 드는 언어:" };
const OVER = { en: "It is over the allowance of", ko: "제한을 넘는 언어:" };
const UNPROVEN = {
  en: "A runtime left to itself takes spare memory, so judge the source file to be sure for",
  ko: "런타임이 여유 메모리를 잡아 두므로 소스 파일로 채점해야 알 수 있는 언어:",
};

/** Which languages' allowances a command's time and memory fit. */
function fitOf(allowances: Record<Language, Allowance>, seconds: number, memoryMB: number): Wording[] {
  const groupOf = (allowance: Allowance): Wording => {
    if (seconds > allowance.seconds) return OVER;
    if (memoryMB <= allowance.megabytes) return FITS;
    return allowance.limitsHeap ? UNPROVEN : OVER;
  };
  return [FITS, OVER, UNPROVEN].flatMap((group) => {
    const members = Object.entries(allowances).filter(([, allowance]) => groupOf(allowance) === group);
    const list = (unit: string): string =>
      members
        .map(
          ([name, one]) => `${LANGUAGE_NAMES[name as Language]} (${one.seconds}${unit}, ${one.megabytes} MB)`,
        )
        .join(", ");
    return members.length > 0 ? [{ en: `${group.en} ${list(" s")}.`, ko: `${group.ko} ${list("초")}.` }] : [];
  });
}
