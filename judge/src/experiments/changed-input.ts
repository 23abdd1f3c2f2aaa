// Changes one thing about every failing input, and sees whether the program is then right.

import type { Rows } from "@dice-and-lines/core/problems";
import type { Clue } from "../cause.ts";
import { MAX_SMALL_ROWS } from "../limits.ts";
import { isSameRows } from "../trials.ts";
import { blamesInput, isRight } from "../verdict.ts";
import type { Experiment } from "./experiment.ts";
import { failsOnlyWhenLong } from "./size.ts";

export interface Change extends Clue {
  /** The same rows where there is nothing to change, and nothing where the statement forbids the change. */
  apply(rows: Rows): Rows | undefined;
  /** It is for a program that no short input breaks, which the other changes would mend only by chance. */
  isForLongInputs?: boolean;
}

/** Almost any change mends the smallest input by chance, so it must mend this many others too. */
const WITNESSES = 10;

export function rightAfter({ apply, isForLongInputs = false, ...clue }: Change): Experiment {
  return async (evidence) => {
    const { trials, smallest, first } = evidence;
    if (smallest.count > MAX_SMALL_ROWS || isForLongInputs !== failsOnlyWhenLong(evidence)) return undefined;
    const mends = async (inputs: (Rows | undefined)[], seconds?: number): Promise<boolean> => {
      const untried: Rows[] = [];
      for (const rows of inputs) {
        const known = rows && trials.recall(rows);
        if (!rows || (known && !isRight(known))) return false;
        if (!known) untried.push(rows);
      }
      for await (const trial of trials.runEach(untried.slice(0, WITNESSES), seconds))
        if (!isRight(trial)) return false;
      return true;
    };

    const others = trials.seen
      .filter((trial) => blamesInput(trial) && !isRight(trial) && trial.count <= MAX_SMALL_ROWS)
      .filter(({ rows }) => !isSameRows(rows, smallest.rows))
      .sort((a, b) => b.count - a.count);
    const holds =
      others.length > 0 &&
      (await mends([apply(smallest.rows)], trials.briefSeconds)) &&
      // A change that drops rows would also mend a program that fails for this very count.
      trials.rightCounts.has(smallest.count) &&
      (await mends(
        others.flatMap(({ rows }) => apply(rows) ?? []),
        trials.briefSeconds,
      )) &&
      (await mends([apply(first.rows)]));
    return holds ? clue : undefined;
  };
}
