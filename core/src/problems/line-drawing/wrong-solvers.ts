// The usual method, which joins sorted segments into pieces, with one step changed.

import type { WrongSolver } from "../../mistake.ts";
import { joinRows, type Rows, splitRows } from "../../rows.ts";
import { solve, sweep } from "./solver.ts";

/** By start, then by end, as most programs sort pairs. */
export function inOrder(segments: Rows): number[][] {
  return splitRows(segments, 2).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** Rows that share a start keep their order, as with a comparison of the starts alone. */
export const byStartAlone = (segments: Rows): number[][] =>
  splitRows(segments, 2).sort((a, b) => a[0] - b[0]);

interface Steps {
  arrange?(segments: Rows): number[][];
  join?(piece: number[], segment: number[]): number[];
  begin?(piece: number[], segment: number[]): number[];
  add?(total: number, length: number, isLast: boolean): number;
  /** How far past a piece's end the next one must start: a variant for each. Programs differ on touching. */
  gaps?: number[];
}

export function joining({
  arrange = inOrder,
  join = ([start, end], [, y]) => [start, Math.max(end, y)],
  begin = (_, segment) => segment,
  add = (total, length) => total + length,
  gaps = [1, 0],
}: Steps): WrongSolver[] {
  return gaps.map((gap) => (segments) => {
    let [piece, ...rest] = arrange(segments);
    let total = 0;
    for (const segment of rest) {
      const isApart = segment[0] >= piece[1] + gap;
      if (isApart) total = add(total, piece[1] - piece[0], false);
      piece = (isApart ? begin : join)(piece, segment);
    }
    return add(total, piece[1] - piece[0], true);
  });
}

/** Takes the part before sorting, or after it. */
export function solvingOnly(part: (segments: Rows) => Rows): WrongSolver[] {
  const solvePart = (segments: Rows): number => (segments.length > 2 ? solve(part(segments).slice()) : 0);
  return [solvePart, (segments) => solvePart(joinRows(inOrder(segments)))];
}

/** Rows that tie keep their order, or go by start and end, in either direction. */
export function sortingBy(key: (segment: number[]) => number): WrongSolver[] {
  const asGiven = (segments: Rows): number[][] => splitRows(segments, 2);
  const backwards = (segments: Rows): number[][] => inOrder(segments).reverse();
  return [asGiven, inOrder, backwards].map(
    (arrange) => (segments) => sweep(joinRows(arrange(segments).sort((a, b) => key(a) - key(b)))),
  );
}

export function fromPreviousEnd(segments: Rows, arrange = inOrder): number {
  return arrange(segments).reduce((total, [start, end], row, all) => {
    const previousEnd = all[row - 1]?.[1] ?? start;
    return total + Math.max(0, end - Math.max(start, previousEnd));
  }, 0);
}
