// Changes one thing about failing inputs, and sees whether the program is then right.

import type { Rows } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import { type Bench, budget, isFault, isSameRows, type Trial } from "../bench.ts";
import { MAX_SMALL_ROWS } from "../cases.ts";
import type { Cause, Cure } from "../judging.ts";
import { judging } from "../problems/index.ts";
import { joined } from "./sentences.ts";
import { failsOnlyWhenLong } from "./size.ts";

const BUDGET_SECONDS = 10;
/** Almost any change cures the smallest input by chance, so it must cure this many others too. */
const WITNESSES = 10;
/** Each row is rewritten in several ways, and each way takes a run. */
const MAX_REWRITTEN_ROWS = 10;

const notAlone: Wording = {
  en: "Some other inputs fail even after this change.",
  ko: "다만 이렇게 바꿔도 실패하는 다른 입력이 있습니다.",
};

export async function cureFor(
  bench: Bench,
  smallest: Trial,
  mayBeBroad: boolean,
): Promise<Cause | undefined> {
  if (smallest.count > MAX_SMALL_ROWS) return undefined;
  // A slow input was not shrunk, so its length says nothing.
  const isLong = isFault(smallest) && failsOnlyWhenLong(bench);
  const cures = (judging[bench.setup.problem.name].cures?.() ?? []).filter(
    ({ isBroad, isForLongInputs = false }) => (mayBeBroad || !isBroad) && isForLongInputs === isLong,
  );
  const hasTime = budget(BUDGET_SECONDS);
  const failures = bench.trials
    .filter(
      ({ verdict, count }) => verdict !== "passed" && verdict !== "undecided" && count <= MAX_SMALL_ROWS,
    )
    .map(({ rows }) => rows)
    .filter((rows, index, all) => all.findIndex((other) => isSameRows(other, rows)) === index)
    .sort((a, b) => b.length - a.length);

  const curesAll = async (inputs: Rows[], ...steps: Cure[]): Promise<number> => {
    const changed = inputs
      .map((input) => steps.reduce<Rows | undefined>((rows, { apply }) => rows && apply(rows), input))
      .filter((rows) => rows !== undefined);
    const untried = changed.filter((rows) => !bench.recall(rows));
    if (changed.some((rows) => (bench.recall(rows)?.verdict ?? "passed") !== "passed")) return 0;
    for await (const { verdict } of bench.attemptEach(untried.slice(0, WITNESSES), bench.briefSeconds)) {
      if (verdict !== "passed" || !hasTime()) return 0;
    }
    return changed.length;
  };

  const candidates: Cure[] = [];
  for (const cure of cures) if (hasTime() && (await curesAll([smallest.rows], cure))) candidates.push(cure);
  // A change that drops rows would also cure a program that fails for this very count.
  if (!bench.passedCounts.includes(smallest.count)) return undefined;

  const [narrow, broad] = [false, true].map((wanted) =>
    candidates.filter(({ isBroad = false }) => isBroad === wanted),
  );
  // A program may have a second mistake, which the other inputs must be spared.
  const pairs = narrow.flatMap((cure) =>
    cures.filter((other) => other !== cure && !other.isBroad).map((other) => [cure, other]),
  );
  for (const steps of [...narrow.map((cure) => [cure]), ...pairs, ...broad.map((cure) => [cure])]) {
    if (hasTime() && (await curesAll(failures, ...steps)) > 1) {
      const [{ code, message }, second] = steps;
      return { code, message: second ? joined([message, notAlone]) : message };
    }
  }
  return undefined;
}

/** One run is proof here: a right program cannot tell the rewritten input from the failing one. */
export async function rewritingFor(bench: Bench, { rows, count }: Trial): Promise<Cause | undefined> {
  if (count > MAX_REWRITTEN_ROWS) return undefined;
  const hasTime = budget(BUDGET_SECONDS);
  for (const { rows: rewritten, ...clue } of judging[bench.setup.problem.name].rewritings?.(rows) ?? []) {
    if (!hasTime()) break;
    const { verdict } = await bench.attempt(rewritten, { seconds: bench.briefSeconds });
    if (verdict === "passed") return clue;
  }
  return undefined;
}
