// The sentences of a report, apart from its clues and its measures.

import { LANGUAGE_NAMES } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import { type Case, rowsIn } from "./cases.ts";
import { type Findings, slowestOf } from "./findings.ts";
import { neverEnded, type Trial, type Verdict } from "./verdict.ts";

export const verdictNames: Record<Verdict, Wording> = {
  passed: { en: "passed", ko: "통과" },
  "wrong-answer": { en: "wrong answer", ko: "틀린 답" },
  crash: { en: "crash", ko: "런타임 에러" },
  "too-slow": { en: "too slow", ko: "시간 초과" },
  "too-much-memory": { en: "too much memory", ko: "메모리 초과" },
  "cannot-run": { en: "cannot run", ko: "실행 불가" },
  undecided: { en: "undecided", ko: "판정 불가" },
};

/** The headings of a report's parts. */
export const reportTerms = {
  input: (count: number): Wording => ({
    en: `Input (${rowsIn(count).en})`,
    ko: `입력 (${rowsIn(count).ko})`,
  }),
  expected: { en: "Expected", ko: "정답" },
  output: { en: "Output", ko: "출력" },
  nothing: { en: "(nothing)", ko: "(없음)" },
  errorOutput: { en: "The end of its standard error", ko: "표준 오류의 끝부분" },
  suspects: {
    en: "Known mistakes that give the same output on every input tried",
    ko: "실행한 모든 입력에서 같은 출력을 내는 알려진 실수",
  },
  clues: { en: "Clues", ko: "단서" },
  noCause: {
    en: "No cause was found. Print your variables for this input, and find the first that differs from its steps.",
    ko: "원인을 찾지 못했습니다. 이 입력으로 변수 값을 출력해 보고, 풀이 과정과 처음 달라지는 곳을 찾아보세요.",
  },
};

export const stages = {
  shrinking: { en: "Making the input smaller", ko: "입력을 줄이는 중" },
  clues: { en: "Looking for the cause", ko: "원인을 찾는 중" },
  edits: { en: "Looking for the faulty line", ko: "틀린 줄을 찾는 중" },
};

/** From this share of the allowance on, another machine may well go over it. */
const NEAR = 0.8;

export function inSeconds(seconds: number): Wording {
  return { en: `${seconds.toFixed(2)} s`, ko: `${seconds.toFixed(2)}초` };
}

/** Takes an exit status, or the name of a signal. */
export function endedWith(cause: number | string): Wording {
  const [en, ko] = typeof cause === "string" ? ["signal", "시그널"] : ["exit status", "종료 코드"];
  return {
    en: `The program ended with ${en} ${cause}.`,
    ko: `프로그램이 비정상 종료했습니다(${ko} ${cause}).`,
  };
}

export function atCase({ cases, passed }: Findings): Wording {
  const { en, ko } = cases[passed].title;
  return {
    en: `Case ${passed + 1} of ${cases.length}: ${en}`,
    ko: `테스트 ${passed + 1}/${cases.length}: ${ko}`,
  };
}

/** The options of `generate` mean something only to those who have the command. */
export function titleOf({ title, recipe }: Case, { limits }: Findings): Wording {
  return recipe && limits.isTimed ? { en: `${title.en} (${recipe})`, ko: `${title.ko} (${recipe})` } : title;
}

export function headlineOf(findings: Findings): Wording {
  const { cases, passed, first: failed } = findings;
  if (!failed) return passedHeadline(findings);
  if (failed.verdict === "cannot-run")
    return { en: "Cannot run the program.", ko: "프로그램을 실행할 수 없습니다." };
  const title = titleOf(cases[passed], findings);
  const name = neverEnded(failed) ? { en: "does not end", ko: "끝나지 않음" } : verdictNames[failed.verdict];
  const opening = failed.verdict === "undecided" ? "Undecided" : `Failed: ${name.en}`;
  return {
    en: `${opening} on case ${passed + 1} of ${cases.length}, ${title.en}.`,
    ko: `${name.ko}: 테스트 ${cases.length}개 중 ${passed + 1}번, ${title.ko}.`,
  };
}

function passedHeadline(findings: Findings): Wording {
  const total = findings.cases.length;
  const passed =
    total === 1
      ? { en: "Passed the given input", ko: "직접 넣은 입력을 통과했" }
      : { en: `Passed all ${total} cases`, ko: `테스트 ${total}개를 모두 통과했` };
  const undefinedBehaviour = { en: "it has undefined behaviour", ko: "정의되지 않은 동작이 있습니다" };
  const doubts = [
    ...findings.clues.flatMap(({ code }) => (code === "undefined-behaviour" ? [undefinedBehaviour] : [])),
    ...nearAllowance(findings),
  ];
  if (doubts.length === 0) return { en: `${passed.en}.`, ko: `${passed.ko}습니다.` };
  return {
    en: `${passed.en}, but ${doubts.map(({ en }) => en).join(", and ")}.`,
    ko: `${passed.ko}지만, ${doubts.map(({ ko }) => ko).join(". ")}.`,
  };
}

function nearAllowance(findings: Findings): Wording[] {
  const [seconds, allowed] = [slowestOf(findings)?.seconds ?? 0, findings.limits.allowedSeconds];
  if (seconds < allowed * NEAR) return [];
  const { language } = findings.program;
  const [who, time] = [language && LANGUAGE_NAMES[language], inSeconds(seconds)];
  const [en, ko] = seconds > allowed ? ["over", "를 넘습니다"] : ["near", "에 가깝습니다"];
  return [
    {
      en: `${time.en} is ${en} the ${allowed} s that ${who ?? "the slowest language"} is allowed`,
      ko: `걸린 시간 ${time.ko}는 ${who ?? "가장 느린 언어"}의 제한 ${allowed}초${ko}`,
    },
  ];
}

const SHRUNK = {
  en: "It fails in the same way on this smaller input.",
  ko: "아래의 더 작은 입력에서도 같은 방식으로 실패합니다.",
};
const RESTARTED = {
  en: "It failed once while several runs went side by side, and never alone. Unless its runs share a file, its result depends on chance.",
  ko: "여러 개를 동시에 실행했을 때 한 번 실패했고, 하나씩 실행할 때는 실패하지 않았습니다. 같은 파일을 함께 쓰는 명령이 아니라면 실행할 때마다 결과가 달라지는 프로그램입니다.",
};

export function detailsOf({ first, smallest, isRestarted }: Findings): Wording[] {
  if (!smallest) return isRestarted ? [RESTARTED] : [];
  return [...(smallest === first ? [] : [SHRUNK]), ...endingOf(smallest)];
}

export function endingOf({ verdict, run }: Trial): Wording[] {
  const time = inSeconds(run.seconds);
  return [
    verdict === "cannot-run" &&
      run.ending === "crashed" && {
        en: "It failed before it read any input, so no input is to blame.",
        ko: "입력을 읽기도 전에 실패했으므로 입력 때문이 아닙니다.",
      },
    run.ending === "flooded" && {
      en: "The program was stopped because it kept printing.",
      ko: "출력이 끝나지 않아 중단했습니다.",
    },
    verdict === "too-much-memory" && {
      en: "Large arrays take memory, and so does recursion that never ends.",
      ko: "큰 배열뿐 아니라 끝나지 않는 재귀도 메모리를 차지합니다.",
    },
    verdict === "too-slow" &&
      !run.reason &&
      run.seconds > 0 && {
        en: `The program was stopped after ${time.en}.`,
        ko: `${time.ko}가 지나 프로그램을 중단했습니다.`,
      },
    run.reason,
  ].filter((sentence) => typeof sentence === "object");
}
