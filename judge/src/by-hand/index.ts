// Judging with no way to run the program: the student runs it, and says what happened.

import { countOf, formatInput, type Rows } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import { rowsIn, rowsOf } from "../cases.ts";
import { type Answer, type Clue, suspectsFor } from "../cause.ts";
import { ONLY_THE_NUMBER } from "../experiments/input-and-output.ts";
import { neverEnds } from "../experiments/speed.ts";
import type { JudgedProblem } from "../problem.ts";
import type { Report } from "../report.ts";
import { numberFrom } from "../verdict.ts";
import { reportTerms, verdictNames } from "../wording.ts";
import { smallerInput } from "./smaller.ts";

export { judgedProblems } from "../problems/index.ts";
export { type ConsoleReading, readConsole } from "./console.ts";

export type HandResult = { printed: string } | "crashed" | "never-ended";
type HandRun = Answer & { result: HandResult };

const MAX_SHRINKING_RUNS = 5;

const say = {
  nth: (nth: number, total: number): Wording => ({
    en: `Input ${nth} of ${total}`,
    ko: `입력 ${nth}/${total}`,
  }),
  smaller: { en: "Optional: a smaller input", ko: "더 작은 입력 (선택)" },
  allRight: (total: number): Wording => ({
    en: `All ${total} outputs are right, but that is not a pass.`,
    ko: `${total}개 모두 맞았지만, 아직 통과는 아닙니다.`,
  }),
  notTried: {
    en: "Large inputs, time and memory were not tried. The command checks all three.",
    ko: "큰 입력, 시간, 메모리는 검사하지 않았습니다. 명령으로 채점하면 모두 검사합니다.",
  },
  failed: (name: Wording, rows: Wording): Wording => ({
    en: `Failed: ${name.en} on an input of ${rows.en}.`,
    ko: `${name.ko}: ${rows.ko}짜리 입력.`,
  }),
};

/** Takes the result of each input that it has asked for, in order. */
export function judgeByHand(
  problem: JudgedProblem,
  results: HandResult[],
): { next?: { input: string; title: Wording }; report?: Report } {
  const { handInputs } = problem;
  const runs: HandRun[] = [];
  const isWrong = ({ rows, printed }: HandRun): boolean => printed !== problem.solve(rows);
  const nextRows = (): Rows | undefined => {
    const failing = runs.findLast(isWrong);
    if (!failing)
      return runs.length < handInputs.length ? rowsOf(problem, handInputs[runs.length]) : undefined;
    const hasRunsLeft = runs.length - runs.findIndex(isWrong) <= MAX_SHRINKING_RUNS;
    return hasRunsLeft ? smallerInput(problem, runs, failing.rows) : undefined;
  };

  let rows = nextRows();
  for (const result of results) {
    if (!rows) break;
    runs.push({
      rows,
      result,
      printed: typeof result === "object" ? numberFrom(result.printed || undefined) : Number.NaN,
    });
    rows = nextRows();
  }

  // The right number in another notation fails too, but leaves nothing to shrink.
  const isMisspelt = ({ result, printed }: HandRun): boolean =>
    typeof result === "object" && result.printed !== String(printed);
  const failing = runs.findLast(isWrong) ?? runs.find(isMisspelt);
  const title = runs.some(isWrong) ? say.smaller : say.nth(runs.length + 1, handInputs.length);
  const next = rows && { input: formatInput(problem, rows), title };
  const passed = failing ? runs.findIndex((run) => isWrong(run) || isMisspelt(run)) : runs.length;
  const blank = {
    passed,
    total: handInputs.length,
    seconds: 0,
    memoryMB: null,
    details: [],
    suspects: [],
    clues: [],
  };
  if (failing)
    return {
      next: isWrong(failing) ? next : undefined,
      report: { ...blank, ...failureOf(problem, runs, failing, passed) },
    };
  if (next) return { next };
  return {
    report: { ...blank, verdict: "undecided", headline: say.allRight(passed), details: [say.notTried] },
  };
}

function failureOf(
  problem: JudgedProblem,
  runs: HandRun[],
  { rows, result, printed }: HandRun,
  passed: number,
): Pick<Report, "verdict" | "headline" | "failure" | "suspects" | "clues" | "noCause"> {
  const verdict = result === "crashed" ? "crash" : result === "never-ended" ? "too-slow" : "wrong-answer";
  const [count, output] = [countOf(problem, rows), typeof result === "object" ? result.printed : ""];
  const expected = problem.solve(rows);
  const suspects = printed === expected ? [] : suspectsFor(problem, runs);
  const clues: Clue[] = [];
  if (result === "never-ended") clues.push(neverEnds());
  if (output && output !== String(printed)) clues.push({ code: "extra-output", message: ONLY_THE_NUMBER });
  const input = formatInput(problem, rows);
  return {
    verdict,
    headline: say.failed(verdictNames[verdict], rowsIn(count)),
    failure: {
      case: `by-hand-${passed + 1}`,
      input,
      count,
      isShrunk: rows !== runs[passed].rows,
      expected,
      output,
      errorOutput: "",
    },
    suspects,
    clues,
    noCause: suspects.length + clues.length === 0 ? reportTerms.noCause : undefined,
  };
}
