// A mistake is a wrong solver with a name. `mine` and the judge both work from a problem's one list of them.

import type { Wording } from "./language.ts";
import type { Rows } from "./rows.ts";

export interface WrongSolver {
  /** What a program with the mistake prints. */
  (rows: Rows): number;
  /** Where a variant can say more than its mistake does. */
  does?: Wording;
}

export interface Mistake<Code extends string = string> {
  /** Users' programs match on it, so it is never renamed. */
  code: Code;
  /** In English, it continues "a program that". */
  does: Wording;
  /** The variants that are common enough to be named from one number. */
  usual?: WrongSolver[];
  /** The variants that only many runs can tell from chance. */
  rare?: WrongSolver[];
  /** A small input on which the first usual variant shows, and a few words for its button. */
  tricky?: { label: Wording; input: string };
}

/** Keeps the codes of a list as its type. */
export const listOf = <Code extends string>(mistakes: Mistake<Code>[]): Mistake<Code>[] => mistakes;

export function variantsOf({ usual = [], rare = [] }: Mistake): WrongSolver[] {
  return [...usual, ...rare];
}

/** A program with the same output may contain nothing like the mistake, so this claims no more than was seen. */
export function printsTheSame(mistake: Mistake, variant?: WrongSolver): Wording {
  const does = variant?.does ?? mistake.does;
  return {
    en: `It prints the same as a program that ${does.en}`,
    ko: `다음 실수를 한 코드와 출력이 같습니다: ${does.ko}`,
  };
}
