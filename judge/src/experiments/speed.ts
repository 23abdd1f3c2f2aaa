// Why a program is slow.

import {
  LANGUAGE_NAMES,
  type Language,
  makeRows,
  permutation,
  seededRandom,
} from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import { type Clue, joined } from "../cause.ts";
import { slowestOf } from "../findings.ts";
import { isFault } from "../verdict.ts";
import type { Evidence, Failed } from "./experiment.ts";

/** Twice the rows take twice the time in a linear program, and four times in a quadratic one. */
const STEEP = 3;
/** A shorter time is mostly noise. After a longer one, two steep steps would not fit in the time limit of C. */
const MEASURABLE_SECONDS = 0.03;
/** Fewer rows are quick to read in any way. */
const MIN_ROWS_SLOW_TO_READ = 100_000;

/** How a slow way to read shows in a source, how a fast one does, and what to use. */
const READING: [Language, slow: RegExp, fast: RegExp, advice: string][] = [
  ["python", /\binput\(/, /stdin|open\(0|os\.read/, "input = sys.stdin.readline"],
  ["java", /new Scanner\b/, /\.readLine\(|StreamTokenizer/, "BufferedReader + StringTokenizer"],
  ["cpp", /\bcin\s*>>/, /^(?!\s*\/\/).*sync_with_stdio/m, "ios::sync_with_stdio(false), cin.tie(nullptr)"],
  ["javascript", /createInterface/, /readFileSync/, "fs.readFileSync(0)"],
];

const growsFast: Wording = {
  en: "Twice the rows take over three times as long, so the time grows like N² or faster.",
  ko: "줄 수가 2배가 되면 시간이 3배 넘게 늘어납니다. 시간 복잡도가 O(N²) 이상입니다.",
};
const inAnyOrder: Wording = {
  en: "Look for a loop inside a loop, inserting or removing at the front of a list, or a quicksort that meets equal rows.",
  ko: "이중 반복문, 리스트 앞쪽에서의 삽입이나 삭제, 같은 값이 많을 때 느려지는 퀵 정렬을 확인하세요.",
};
const inThisOrder: Wording = {
  en: "It is fast when the same rows are shuffled, so their order matters, as it does to a quicksort with a fixed pivot.",
  ko: "같은 줄을 섞어서 주면 빠르므로 입력 순서가 원인입니다. 피벗이 고정된 퀵 정렬 등을 확인하세요.",
};

/** Nothing where the source shows that the program reads quickly already. */
function slowInput({ language, source }: Evidence["program"], count: number): Clue | undefined {
  const advice = READING.filter(([name]) => !language || name === language)
    .filter(([, slow, fast]) => source === undefined || (slow.test(source) && !fast.test(source)))
    .map(([name, , , way]) => `${way} (${LANGUAGE_NAMES[name]})`)
    .join("; ");
  const message = {
    en: `This many rows need a fast way to read. Use ${advice}.`,
    ko: `입력이 이만큼 많으면 빠른 입력이 필요합니다. 이렇게 읽으세요: ${advice}`,
  };
  return count >= MIN_ROWS_SLOW_TO_READ && advice ? { code: "slow-input", message } : undefined;
}

export function nearLimit(evidence: Evidence): Clue[] {
  const { seconds = 0, count = 0 } = slowestOf(evidence) ?? {};
  if (seconds <= evidence.limits.allowedSeconds) return [];
  const message = {
    en: "It used more time than its allowance. The original judge may be faster than this machine, or may refuse it.",
    ko: "제한 시간을 넘겼습니다. 채점 서버가 이 컴퓨터보다 빠르지 않다면 시간 초과가 납니다.",
  };
  const reading = slowInput(evidence.program, count);
  return [{ code: "near-limit", message }, ...(reading ? [reading] : [])];
}

export function neverEnds(): Clue {
  const message = {
    en: "It does not end on just a few rows. Look for a loop that goes on for ever or over every coordinate, or that waits for more input.",
    ko: "몇 줄뿐인 입력에서도 끝나지 않습니다. 무한 루프, 좌표를 하나씩 도는 반복문, 입력을 더 기다리는 곳을 확인하세요.",
  };
  return { code: "never-ends", message };
}

/** Times the program on a growing share of the rows. */
export async function growth({ problem, program, trials, first }: Failed): Promise<Clue | undefined> {
  const { rows, count } = first;
  const [width, limit] = [problem.columns.length, trials.requestFor(count).seconds];
  // Evenly spread rows keep the input's shape, which its first rows alone would not.
  const timeOn = async (step: number, seconds: number, order?: Int32Array): Promise<number> => {
    const start = (row: number): number => (order?.[row] ?? row) * step * width;
    const part = makeRows(Math.floor(count / step), width, (row) => rows.subarray(start(row)));
    const trial = await trials.run(part, { seconds: trials.startSeconds + seconds });
    return isFault(trial) ? Number.NaN : trial.run.seconds - trials.startSeconds;
  };
  const isSteep = ([a, b, c]: number[]): boolean =>
    a >= MEASURABLE_SECONDS && b >= STEEP * a && c >= STEEP * b;

  const times: number[] = [];
  for (let step = 2 ** Math.floor(Math.log2(count / 4)); step >= 2; step /= 2) {
    const last = times.at(-1) ?? 0;
    // One more than `STEEP` times the last run is all that this one has to show.
    const seconds = last >= MEASURABLE_SECONDS ? (STEEP + 0.5) * last : trials.briefSeconds;
    const taken = await timeOn(step, seconds);
    times.push(taken);
    if (isSteep(times.slice(-3))) {
      // A busy machine only ever adds time, so the better of two runs is nearer the truth.
      for (const [back, before] of times.slice(-3).reverse().entries()) {
        times[times.length - 1 - back] = Math.min(before, await timeOn(step * 2 ** back, seconds));
      }
    }
    if (isSteep(times.slice(-3))) {
      const shuffled = await timeOn(step, last, permutation(Math.floor(count / step), seededRandom(1)));
      return {
        code: "quadratic",
        message: joined(growsFast, shuffled < last / 2 ? inThisOrder : inAnyOrder),
      };
    }
    if (!(taken < limit) || (taken >= seconds && last < MEASURABLE_SECONDS)) break;
  }
  const [before = 0, latest = 0] = times.slice(-2);
  const growsEvenly = latest >= limit / 5 && latest > 1.3 * before && latest < STEEP * before;
  return growsEvenly ? slowInput(program, count) : undefined;
}
