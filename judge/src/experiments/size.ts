// How many rows the failing inputs have.

import { countOf } from "@dice-and-lines/core/problems";
import { rowsIn } from "../cases.ts";
import type { Clue } from "../cause.ts";
import { MAX_SHOWN_ROWS } from "../limits.ts";
import { isFault, isRight, type Trial } from "../verdict.ts";
import type { Failed } from "./experiment.ts";

/** A mistake in the reasoning can take this many rows to show. */
const MAX_ROWS_OF_A_MISTAKE = { crash: 4, wrongAnswer: 9 };

export function oneRow({ problem, trials: { seen }, first }: Failed): Clue | undefined {
  const failing = [...new Set([...seen, first].filter((trial) => !isRight(trial)).map(({ rows }) => rows))];
  const passes = seen.filter((trial) => trial.count === 1 && isRight(trial));
  const message = {
    en: "The program fails only when N is 1. Look for work that is done only inside a loop from the second row on.",
    ko: "N이 1일 때만 실패합니다. 두 번째 줄부터 도는 반복문 안에서만 답을 계산하고 있지 않은지 확인하세요.",
  };
  // Where most single rows are fine, their values are the cause.
  const holds = failing.every((rows) => countOf(problem, rows) === 1) && passes.length <= failing.length;
  return holds ? { code: "one-row", message } : undefined;
}

export function failsOnlyWhenLong({ trials, smallest }: Failed): boolean {
  const isLongOrRight = (trial: Trial): boolean =>
    isRight(trial) || trial.count > MAX_ROWS_OF_A_MISTAKE.wrongAnswer;
  // A slow input was not shrunk, so its length says nothing.
  return isFault(smallest) && trials.seen.every(isLongOrRight);
}

export async function manyRows(evidence: Failed): Promise<Clue | undefined> {
  const { trials, smallest } = evidence;
  if (!isFault(smallest) || !(await isAboutLength(evidence))) return undefined;
  const fine = rowsIn(Math.max(...[...trials.rightCounts].filter((count) => count < smallest.count)));
  const failing = rowsIn(smallest.count);
  return {
    code: "many-rows",
    message: {
      en: `The program is right with ${fine.en}, and fails with ${failing.en}. Look for an array or a buffer that is too small, recursion that goes too deep, or a total that overflows.`,
      ko: `${fine.ko}에서는 맞지만 ${failing.ko}에서는 실패합니다. 배열이나 버퍼의 크기, 재귀 깊이, 합의 오버플로를 확인하세요.`,
    },
  };
}

async function isAboutLength({ problem, trials, smallest }: Failed): Promise<boolean> {
  const { rows, count, verdict } = smallest;
  const isWrong = (trial: Trial): boolean => isFault(trial) && !isRight(trial);
  if (count <= MAX_ROWS_OF_A_MISTAKE[verdict === "crash" ? "crash" : "wrongAnswer"]) return false;
  if (trials.seen.some((trial) => isWrong(trial) && trial.count <= count / 2)) return false;
  if (count <= MAX_SHOWN_ROWS) {
    const longer = trials.seen.filter((trial) => trial.count >= 2 * count);
    return longer.length > 0 && longer.every(isWrong);
  }

  // If some rows were to blame, and not their number, one of these parts would be likely to hold them.
  const width = problem.columns.length;
  const half = (count >> 1) * width;
  const everyOther = rows.filter((_, at) => Math.floor(at / width) % 2 === 0);
  for (const part of [rows.subarray(0, half), rows.subarray(-half), everyOther]) {
    if (!isRight(await trials.run(part))) return false;
  }
  return true;
}
