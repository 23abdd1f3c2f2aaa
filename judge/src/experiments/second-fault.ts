// Causes that explain the smallest input, though not every failure, because the program has a second fault.
// Almost any cause fits one small input by chance, so each must show in many other runs too.

import { printsTheSame, variantsOf, type WrongSolver } from "@dice-and-lines/core/problems";
import { type Cause, type Clue, joined } from "../cause.ts";
import { withoutRepeats } from "../trials.ts";
import { isRight, type Trial } from "../verdict.ts";
import {
  type Apply,
  appliesTo,
  type Change,
  mends,
  mendsEveryFailure,
  suits,
  witnessesFor,
} from "./changed-input.ts";
import { endedTrials, type Failed, missesAnswer } from "./experiment.ts";

/** Many mistakes print the same 0 or 6. They do not agree on this many different wrong numbers. */
const MIN_SHARED_NUMBERS = 5;

const ANOTHER_FAULT = {
  en: "That explains this input, but not every failing one, so look for another fault as well.",
  ko: "이 입력은 이것으로 설명되지만 그렇지 않은 입력도 있습니다. 틀린 곳이 더 있는지 찾아보세요.",
};
const FOR_THE_REST = {
  en: "The other failing inputs also need this change.",
  ko: "나머지 실패한 입력은 다음 조건까지 갖춰야 맞습니다.",
};

const FAILS_FOR_ONE_ROW = {
  en: "The program fails whenever N is 1. Look for work that is done only inside a loop from the second row on.",
  ko: "N이 1이면 항상 실패합니다. 두 번째 원소부터 도는 반복문 안에서만 답을 계산하고 있지 않은지 확인하세요.",
};

/** Every single row fails, though it passes when it is given twice, and so do most longer inputs. */
export async function oneRowBesideAnotherFault(evidence: Failed): Promise<Clue | undefined> {
  if (evidence.smallest.count > 1) return undefined;
  const runs = withoutRepeats(endedTrials(evidence));
  const single = runs.filter(({ count }) => count === 1);
  const longer = runs.filter(({ count }) => count > 1);
  if (single.some(isRight) || longer.every(isRight)) return undefined;
  if (longer.filter(isRight).length < longer.length / 2) return undefined;

  const twice: Apply = (row) => Int32Array.of(...row, ...row);
  if (!(await mends(twice, evidence.smallest, evidence))) return undefined;
  return { code: "one-row", message: joined(FAILS_FOR_ONE_ROW, ANOTHER_FAULT) };
}

/** A change that mends the smallest input, and a second with which it mends all the others. */
export async function rightAfterTwoChanges(evidence: Failed, changes: Change[]): Promise<Clue[]> {
  const suitable = changes.filter((change) => suits(change, evidence));
  for (const one of suitable) {
    if (!(await mends(one.apply, evidence.smallest, evidence))) continue;
    const other = await changeForTheRest(one, suitable, evidence);
    if (!other) continue;
    return [
      { code: one.code, message: joined(one.message, ANOTHER_FAULT) },
      { code: other.code, message: joined(FOR_THE_REST, other.message) },
    ];
  }
  return [];
}

async function changeForTheRest(
  one: Change,
  changes: Change[],
  evidence: Failed,
): Promise<Change | undefined> {
  const unmended: Trial[] = [];
  for (const witness of witnessesFor(one.apply, evidence)) {
    if (!(await mends(one.apply, witness, evidence))) unmended.push(witness);
  }
  for (const other of changes.filter((change) => change !== one)) {
    const both = inTurn(one.apply, other.apply);
    // The second change must be needed for inputs of several lengths, or it may only happen to alter the length.
    const needing = unmended.filter((trial) => appliesTo(both, trial));
    const counts = new Set(needing.map(({ count }) => count));
    if (counts.size > 1 && (await mendsEveryFailure(both, evidence))) return other;
  }
  return undefined;
}

function inTurn(one: Apply, other: Apply): Apply {
  return (rows) => {
    const changed = one(rows);
    return changed && other(changed);
  };
}

/** Only the usual mistakes count. A program that is much like a rare one more often has one fault, a little different. */
export function suspectsBesideAnotherFault(evidence: Failed): Cause[] {
  const { problem, smallest } = evidence;
  if (!missesAnswer(evidence)) return [];
  const runs = withoutRepeats(endedTrials(evidence));
  const usualMistakes = problem.mistakes.filter(({ usual }) => usual !== undefined);
  return usualMistakes.flatMap((mistake) => {
    const variant = variantsOf(mistake).find(
      (prints) => prints(smallest.rows) === smallest.printed && isOneOfTwoFaults(prints, runs),
    );
    if (!variant) return [];
    return { code: mistake.code, message: joined(printsTheSame(mistake, variant), ANOTHER_FAULT) };
  });
}

function isOneOfTwoFaults(prints: WrongSolver, runs: Trial[]): boolean {
  const harmed = runs.filter(({ rows, expected }) => prints(rows) !== expected);
  const unharmed = runs.filter((run) => !harmed.includes(run));
  const alike = harmed.filter(({ rows, printed }) => prints(rows) === printed);
  const sharedNumbers = new Set(alike.map(({ printed }) => printed));

  const makesTheMistake =
    !harmed.some(isRight) && alike.length >= harmed.length / 2 && sharedNumbers.size >= MIN_SHARED_NUMBERS;
  const failsWithoutIt = unharmed.some((run) => !isRight(run));
  return makesTheMistake && failsWithoutIt;
}
