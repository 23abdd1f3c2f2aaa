// The kinds of edit. Where several edits would mend a program, the first is reported, so the order matters.

import { type Edit, edited } from "../edit.ts";
import type { Outline } from "../outline.ts";
import * as expressions from "./expressions.ts";
import type { Facts, Kind } from "./kind.ts";
import * as names from "./names.ts";
import * as numbers from "./numbers.ts";
import * as statements from "./statements.ts";
import * as words from "./words.ts";

/** The likeliest first. */
export const KINDS = {
  withoutOne: numbers.withoutOne,
  otherBoundary: words.otherBoundary,
  keptBest: expressions.keptBest,
  numberByOne: numbers.numberByOne,
  otherSort: expressions.otherSort,
  otherKey: expressions.otherKey,
  otherWord: words.otherWord,
  otherFirstValue: numbers.otherFirstValue,
  otherFirstValues: numbers.otherFirstValues,
  otherAssignment: words.otherAssignment,
  otherField: names.otherField,
  withoutElse: words.withoutElse,
  ifOrWhile: words.ifOrWhile,
  withoutSemicolon: words.withoutSemicolon,
  bracketsAdded: expressions.bracketsAdded,
  bothOrders: expressions.bothOrders,
  movedOut: statements.movedOut,
  movedIn: statements.movedIn,
  resetInLoop: statements.resetInLoop,
  onceMore: statements.onceMore,
  entriesSwapped: numbers.entriesSwapped,
  otherEntry: numbers.otherEntry,
  nearTerm: names.nearTerm,
  removed: statements.removed,
  swappedWithNext: statements.swappedWithNext,
  breakAdded: statements.breakAdded,
  sortAdded: statements.sortAdded,
  unwrapped: expressions.unwrapped,
  bothUnwrapped: expressions.bothUnwrapped,
  partDropped: expressions.partDropped,
  conditionExtended: expressions.conditionExtended,
  turnedAround: expressions.turnedAround,
  otherContainer: names.otherContainer,
  termByOne: numbers.termByOne,
  clamped: expressions.clamped,
  termForConstant: names.termForConstant,
  constantForTerm: numbers.constantForTerm,
  otherTarget: names.otherTarget,
  anyTerm: names.anyTerm,
  repeatedInBlock: statements.repeatedInBlock,
} satisfies Record<string, Kind>;

/** Each edit once. Those in the lines that read the input come last, since few programs go wrong there. */
export function editsOf(program: Outline, facts: Facts): Edit[] {
  const seen = new Set([program.source]);
  const edits = Object.values(KINDS)
    .flatMap((kind: Kind) => kind(program, facts))
    .filter((edit) => {
      const text = edited(program.source, edit);
      return !seen.has(text) && seen.add(text);
    });
  const isInReading = ([change]: Edit): boolean =>
    change.action === "replace" && program.readsInput(change.node);
  return [...edits.filter((edit) => !isInReading(edit)), ...edits.filter(isInReading)];
}
