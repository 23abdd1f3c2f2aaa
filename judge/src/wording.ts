// The sentences of a report, apart from its clues.

import { type Allowance, allowancesOf, LANGUAGE_NAMES, type Language } from "@dice-and-lines/core/problems";
import { grouped, type Wording } from "@dice-and-lines/core/text";
import type { Setup, Trial, Verdict } from "./bench.ts";
import { type Case, rowsIn } from "./cases.ts";
import type { Outcome, Progress } from "./report.ts";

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
};

/** From this share of the allowance on, another machine may well go over it. */
const NEAR = 0.8;

function inSeconds(seconds: number): Wording {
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

export function progressLine(stage: Progress["stage"], cases: Case[], passed: number): Wording {
  if (stage === "shrinking") return { en: "Making the input smaller", ko: "입력을 줄이는 중" };
  if (stage === "clues") return { en: "Looking for the cause", ko: "원인을 찾는 중" };
  const { title } = cases[passed];
  return {
    en: `Case ${passed + 1} of ${cases.length}: ${title.en}`,
    ko: `테스트 ${passed + 1}/${cases.length}: ${title.ko}`,
  };
}

export function headlineOf(setup: Setup, { cases, passed, failed, slowest }: Outcome): Wording {
  if (!failed) return passedHeadline(setup, cases.length, slowest?.seconds ?? 0);
  if (failed.verdict === "cannot-run") {
    return { en: "Cannot run the program.", ko: "프로그램을 실행할 수 없습니다." };
  }
  const { title } = cases[passed];
  const where = {
    en: `on case ${passed + 1} of ${cases.length}, ${title.en}`,
    ko: `테스트 ${cases.length}개 중 ${passed + 1}번, ${title.ko}`,
  };
  const name = verdictNames[failed.verdict];
  return failed.verdict === "undecided"
    ? { en: `Undecided ${where.en}.`, ko: `${name.ko}: ${where.ko}.` }
    : { en: `Failed: ${name.en} ${where.en}.`, ko: `${name.ko}: ${where.ko}.` };
}

function passedHeadline({ problem, program, allowance }: Setup, total: number, seconds: number): Wording {
  const passed =
    total === 1
      ? { en: "Passed the given input", ko: "직접 넣은 입력을 통과했" }
      : { en: `Passed all ${total} cases`, ko: `테스트 ${total}개를 모두 통과했` };
  // A command's language is unknown, so only the longest allowance is sure to apply to it.
  const longest = Math.max(...Object.values(allowancesOf(problem)).map((each) => each.seconds));
  const allowed = program.language ? allowance?.seconds : longest;
  if (!allowed || seconds < allowed * NEAR) return { en: `${passed.en}.`, ko: `${passed.ko}습니다.` };

  const who = program.language ? LANGUAGE_NAMES[program.language] : undefined;
  const time = inSeconds(seconds);
  const [en, ko] = seconds > allowed ? ["over", "를 넘습니다"] : ["near", "에 가깝습니다"];
  return {
    en: `${passed.en}, but ${time.en} is ${en} the ${allowed} s that ${who ?? "the slowest language"} is allowed.`,
    ko: `${passed.ko}지만, 걸린 시간 ${time.ko}는 ${who ?? "가장 느린 언어"}의 제한 ${allowed}초${ko}.`,
  };
}

export function detailsOf(setup: Setup, outcome: Outcome, smallest?: Trial): Wording[] {
  const shrunk = {
    en: "It fails in the same way on this smaller input.",
    ko: "아래의 더 작은 입력에서도 같은 방식으로 실패합니다.",
  };
  const restarted = {
    en: "It failed once while several runs went side by side, and never alone. Unless its runs share a file, its result depends on chance.",
    ko: "여러 개를 동시에 실행했을 때 한 번 실패했고, 하나씩 실행할 때는 실패하지 않았습니다. 같은 파일을 함께 쓰는 명령이 아니라면 실행할 때마다 결과가 달라지는 프로그램입니다.",
  };
  const isAboutLimits =
    !smallest || smallest.verdict === "too-slow" || smallest.verdict === "too-much-memory";
  return [
    smallest !== outcome.failed ? shrunk : undefined,
    !smallest && outcome.isRestarted ? restarted : undefined,
    smallest && endingOf(smallest),
    smallest?.run.reason,
    ...(isAboutLimits ? measuresOf(setup, outcome) : []),
  ].filter((sentence) => sentence !== undefined);
}

function endingOf({ verdict, run }: Trial): Wording | undefined {
  if (run.ending === "crashed" && verdict === "cannot-run") {
    return {
      en: "It failed before it read any input, so no input is to blame.",
      ko: "입력을 읽기도 전에 실패했으므로 입력 때문이 아닙니다.",
    };
  }
  if (run.ending === "flooded") {
    return {
      en: "The program was stopped because it kept printing.",
      ko: "출력이 끝나지 않아 중단했습니다.",
    };
  }
  if (verdict === "too-much-memory") {
    return {
      en: "Large arrays take memory, and so does recursion that never ends.",
      ko: "큰 배열뿐 아니라 끝나지 않는 재귀도 메모리를 차지합니다.",
    };
  }
  if (run.ending !== "timed-out") return undefined;
  const time = inSeconds(run.seconds);
  return {
    en: `The program was stopped after ${time.en}.`,
    ko: `${time.ko}가 지나 프로그램을 중단했습니다.`,
  };
}

function measuresOf(
  { problem, program, allowance }: Setup,
  { slowest, memoryMB, failed }: Outcome,
): Wording[] {
  if (!slowest || (program.language && !allowance)) return [];
  const time = inSeconds(slowest.seconds);
  const peak = memoryMB === null ? undefined : `${grouped(Math.ceil(memoryMB))} MB`;
  const measured = [
    { en: `Slowest: ${time.en} on ${slowest.title.en}.`, ko: `최대 시간: ${time.ko}, ${slowest.title.ko}.` },
    { en: `Most memory: ${peak ?? "not measured"}.`, ko: `최대 메모리: ${peak ?? "측정하지 못함"}.` },
  ];
  const allowances = allowancesOf(problem);
  if (program.language) {
    const { en, ko } = allowanceText(program.language, allowances[program.language]);
    return [...(failed ? measured.slice(1) : measured), { en: `Allowance: ${en}.`, ko: `제한: ${ko}.` }];
  }
  return failed ? [] : [...measured, ...fitOf(allowances, slowest.seconds, memoryMB ?? 0)];
}

function allowanceText(language: Language, { seconds, megabytes, limitsHeap }: Allowance): Wording {
  const name = LANGUAGE_NAMES[language];
  return {
    en: `${seconds} s and ${megabytes} MB${limitsHeap ? " of heap" : ""} for ${name}`,
    ko: `${name} ${seconds}초, ${limitsHeap ? "힙 " : ""}${megabytes} MB`,
  };
}

/** Which languages' allowances a command's time and memory fit. */
function fitOf(allowances: Record<Language, Allowance>, seconds: number, memoryMB: number): Wording[] {
  const groups = {
    fits: { en: "That fits the allowance of", ko: "제한 안에 드는 언어:" },
    over: { en: "It is over the allowance of", ko: "제한을 넘는 언어:" },
    unproven: {
      en: "A runtime left to itself takes spare memory, so judge the source file to be sure for",
      ko: "런타임이 여유 메모리를 잡아 두므로 소스 파일로 채점해야 알 수 있는 언어:",
    },
  };
  const groupOf = (allowance: Allowance): Wording => {
    if (seconds > allowance.seconds) return groups.over;
    if (memoryMB <= allowance.megabytes) return groups.fits;
    return allowance.limitsHeap ? groups.unproven : groups.over;
  };
  const languages = Object.keys(allowances) as Language[];
  return Object.values(groups).flatMap((group) => {
    const members = languages.filter((language) => groupOf(allowances[language]) === group);
    const list = (unit: string): string =>
      members
        .map(
          (one) =>
            `${LANGUAGE_NAMES[one]} (${allowances[one].seconds}${unit}, ${allowances[one].megabytes} MB)`,
        )
        .join(", ");
    return members.length > 0 ? [{ en: `${group.en} ${list(" s")}.`, ko: `${group.ko} ${list("초")}.` }] : [];
  });
}
