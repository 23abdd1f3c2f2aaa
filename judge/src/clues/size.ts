// Clues in how many rows the failing inputs have.

import { type Bench, isFault, type Trial } from "../bench.ts";
import { rowsIn } from "../cases.ts";
import type { Cause } from "../judging.ts";
import { MAX_SHOWN_ROWS } from "../report.ts";

/** A mistake in the reasoning can take this many rows to show. */
const MAX_ROWS_OF_A_MISTAKE = { crash: 4, wrongAnswer: 9 };

export function oneRow({ trials }: Bench, smallest: Trial): Cause | undefined {
  const failures = trials.filter(({ verdict }) => verdict !== "passed");
  const passes = trials.filter(({ count }) => count === 1).filter((trial) => !failures.includes(trial));
  // Where most single rows are fine, their values are the cause.
  if (smallest.count > 1 || failures.some(({ count }) => count > 1) || passes.length > failures.length) {
    return undefined;
  }
  return {
    code: "one-row",
    message: {
      en: "The program fails only when N is 1. Look for work that is done only inside a loop from the second row on.",
      ko: "N이 1일 때만 실패합니다. 두 번째 줄부터 도는 반복문 안에서만 답을 계산하고 있지 않은지 확인하세요.",
    },
  };
}

export function failsOnlyWhenLong({ trials }: Bench): boolean {
  return trials.every(
    ({ verdict, count }) => verdict === "passed" || count > MAX_ROWS_OF_A_MISTAKE.wrongAnswer,
  );
}

export async function manyRows(bench: Bench, smallest: Trial): Promise<Cause | undefined> {
  if (!isFault(smallest) || !(await isAboutLength(bench, smallest))) return undefined;
  const fine = rowsIn(Math.max(...bench.passedCounts.filter((count) => count < smallest.count)));
  const failing = rowsIn(smallest.count);
  return {
    code: "many-rows",
    message: {
      en: `The program is right with ${fine.en}, and fails with ${failing.en}. Look for an array or a buffer that is too small, recursion that goes too deep, or a total that overflows.`,
      ko: `${fine.ko}에서는 맞지만 ${failing.ko}에서는 실패합니다. 배열이나 버퍼의 크기, 재귀 깊이, 합의 오버플로를 확인하세요.`,
    },
  };
}

async function isAboutLength(bench: Bench, { rows, count, verdict }: Trial): Promise<boolean> {
  const { trials, setup } = bench;
  if (count <= MAX_ROWS_OF_A_MISTAKE[verdict === "crash" ? "crash" : "wrongAnswer"]) return false;
  if (trials.some((trial) => isFault(trial) && trial.count <= count / 2)) return false;
  if (count <= MAX_SHOWN_ROWS) {
    const longer = trials.filter((trial) => trial.count >= 2 * count);
    return longer.length > 0 && longer.every(isFault);
  }

  // If some rows were to blame, and not their number, one of these parts would be likely to hold them.
  const width = setup.problem.columns.length;
  const half = (count >> 1) * width;
  const everyOther = rows.filter((_, at) => Math.floor(at / width) % 2 === 0);
  for (const part of [rows.subarray(0, half), rows.subarray(-half), everyOther]) {
    if ((await bench.attempt(part)).verdict !== "passed") return false;
  }
  return true;
}
