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
import { endedTrials, type Failed } from "./experiment.ts";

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

export function suspectsBesideAnotherFault(evidence: Failed): Cause[] {
  const { problem, smallest } = evidence;
  const runs = withoutRepeats(endedTrials(evidence));
  return problem.mistakes.flatMap((mistake) => {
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
