// Changes one thing about every failing input, and sees whether the program is then right.

import type { Rows } from "@dice-and-lines/core/problems";
import type { Clue } from "../cause.ts";
import { MAX_SMALL_ROWS } from "../limits.ts";
import { isSameRows } from "../trials.ts";
import { blamesInput, isFault, isRight } from "../verdict.ts";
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
    const mends = async (input: Rows): Promise<boolean> => {
      const rows = apply(input);
      const seconds = input === first.rows && isFault(first) ? undefined : trials.briefSeconds;
      return rows !== undefined && isRight(trials.recall(rows) ?? (await trials.run(rows, { seconds })));
    };
    const witnesses = trials.seen
      .filter((trial) => blamesInput(trial) && !isRight(trial) && trial.count <= MAX_SMALL_ROWS)
      .map(({ rows }) => rows)
      .filter((rows, at, all) => all.indexOf(rows) === at && !isSameRows(rows, smallest.rows) && apply(rows))
      .sort((a, b) => b.length - a.length);

    for (const rows of [smallest.rows, ...witnesses.slice(0, WITNESSES), first.rows]) {
      if (!(await mends(rows))) return undefined;
    }
    // A change that drops rows would also mend a program that fails for this very count.
    return witnesses.length > 0 && trials.rightCounts.has(smallest.count) ? clue : undefined;
  };
}
