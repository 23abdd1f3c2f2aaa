// Judging with no way to run the program: the student runs it, and says what happened.

import { countOf, formatInput, type Rows } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import { rowsIn, rowsOf } from "../cases.ts";
import { suspectsFor } from "../cause.ts";
import { extraOutput } from "../experiments/output.ts";
import { neverEnds } from "../experiments/speed.ts";
import { limitsOf } from "../limits.ts";
import type { JudgedProblem } from "../problem.ts";
import type { Run } from "../program.ts";
import { type Report, reportOf } from "../report.ts";
import { isRight, neverEnded, type Trial, trialOf } from "../verdict.ts";
import { smallerInput } from "./smaller.ts";

export { judgedProblems } from "../problems/index.ts";
export { type ConsoleReading, readConsole } from "./console.ts";

export type HandResult = { printed: string } | "crashed" | "never-ended";
type HandState = { next?: { input: string; title: Wording }; report?: Report };

const MAX_SHRINKING_RUNS = 5;
const SMALLER = { en: "Optional: a smaller input", ko: "더 작은 입력 (선택)" };
const NO_PASS = {
  en: "Every output is right, but that is not a pass.",
  ko: "모두 맞았지만, 아직 통과는 아닙니다.",
};
const NOT_TRIED = {
  en: "Large inputs, time and memory were not tried. The command checks all three.",
  ko: "큰 입력, 시간, 메모리는 검사하지 않았습니다. 명령으로 채점하면 모두 검사합니다.",
};

function runOf(result: HandResult): Run {
  const nothing = { output: "", errorOutput: "", seconds: 0 };
  if (typeof result === "object") return { ...nothing, ending: "finished", output: result.printed };
  return { ...nothing, ending: result === "crashed" ? "crashed" : "timed-out" };
}

/** Takes the result of each input that it has asked for, in order. */
export function judgeByHand(problem: JudgedProblem, results: HandResult[]): HandState {
  const inputs = problem.handInputs.map((input) => rowsOf(problem, input));
  const seen: Trial[] = [];
  const passedCount = (): number => [...seen, undefined].findIndex((trial) => trial?.verdict !== "passed");
  const nextRows = (): Rows | undefined => {
    if (passedCount() === seen.length) return inputs[seen.length];
    return seen.length - passedCount() > MAX_SHRINKING_RUNS ? undefined : smallerInput(problem, seen);
  };
  let rows = nextRows();
  for (const result of results) {
    if (rows) seen.push(trialOf(problem, rows, runOf(result)));
    rows = nextRows();
  }

  const passed = passedCount();
  const first = seen.at(passed);
  const nth = { en: `Input ${passed + 1} of ${inputs.length}`, ko: `입력 ${passed + 1}/${inputs.length}` };
  const next = rows && { input: formatInput(problem, rows), title: first ? SMALLER : nth };
  if (next && !first) return { next };

  const cases = inputs.map((rows) => ({
    name: "by-hand",
    title: rowsIn(countOf(problem, rows)),
    makeRows: () => rows,
  }));
  const findings = { problem, program: {}, limits: limitsOf(problem), cases, passed, timings: [], clues: [] };
  const noPass = { verdict: "undecided" as const, headline: NO_PASS, details: [NOT_TRIED] };
  if (!first) return { report: { ...reportOf(findings), ...noPass } };
  const smallest = seen.findLast((trial) => !isRight(trial)) ?? first;
  const clue = neverEnded(smallest) ? neverEnds() : extraOutput(smallest, seen);
  const suspects = isRight(smallest) ? [] : suspectsFor(problem, seen);
  return { next, report: reportOf({ ...findings, first, smallest, clues: clue ? [clue] : [] }, suspects) };
}
