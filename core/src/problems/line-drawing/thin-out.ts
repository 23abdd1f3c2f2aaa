// Leaves out segments that lie inside others, so that there are fewer to sort. What is drawn stays the same.

import type { Rows } from "../../rows.ts";
import { rangeOfStarts } from "./sort.ts";

/** If more than one segment in so many must be kept, the stretch is not growing, and the search ends. */
const MOST_KEPT_ONE_IN = 16;
/** A table with a cell for each start is faster than sorting while it fits in the processor's cache. */
const MAX_CELLS = 2 ** 18;

/** Each of the two returns the segments that it was given where it would not pay. */
export function thinOut(segments: Rows): Rows {
  return dropSharedStarts(dropInsideStretch(segments));
}

/**
 * Leaves out the segments inside one stretch that the kept ones already cover. Where segments are long, that
 * stretch soon grows to hold nearly all of them. After 1 5 and 4 9 it is 1 to 9, so 3 7 is left out.
 */
function dropInsideStretch(segments: Rows): Rows {
  const length = segments.length | 0;
  const target = new Int32Array(2 * Math.ceil(length / 2 / MOST_KEPT_ONE_IN));
  let kept = 0;
  let coveredFrom = segments[0] | 0;
  let coveredTo = (coveredFrom - 1) | 0;
  for (let at = 0; at < length; at = (at + 2) | 0) {
    const start = segments[at];
    const end = segments[(at + 1) | 0];
    const isInside = bothAtLeastZero(start - coveredFrom, coveredTo - end);
    if (isInside) continue;
    if (kept === target.length) return segments;
    target[kept] = start;
    target[(kept + 1) | 0] = end;
    kept = (kept + 2) | 0;

    const touchesCovered = start <= coveredTo && end >= coveredFrom;
    if (touchesCovered) {
      coveredFrom = Math.min(coveredFrom, start);
      coveredTo = Math.max(coveredTo, end);
    } else if (end - start > coveredTo - coveredFrom) {
      coveredFrom = start;
      coveredTo = end;
    }
  }
  return target.subarray(0, kept);
}

/**
 * `a >= 0 && b >= 0` as one test: `a | b` has the sign bit if either has it, so `5 | -3` is negative.
 * Each half alone is often a coin toss, which a processor cannot predict.
 */
function bothAtLeastZero(a: number, b: number): boolean {
  return (a | b) >= 0;
}

/** Of the segments that share a start, the longest holds the others: of 2 4 and 2 7, only 2 7 is kept. The result is in order of start. */
function dropSharedStarts(segments: Rows): Rows {
  const length = segments.length | 0;
  const maxCells = Math.min(length, MAX_CELLS);
  const { lowest, highest } = rangeOfStarts(segments, maxCells);
  if (highest - lowest > maxCells) return segments;

  const longest = new Int32Array(highest - lowest + 1);
  for (let at = 0; at < length; at = (at + 2) | 0) {
    const cell = (segments[at] - lowest) | 0;
    const size = (segments[(at + 1) | 0] - segments[at]) | 0;
    if (size > longest[cell]) longest[cell] = size;
  }

  return segmentsOfTable(longest, lowest);
}

/** `longest[cell]` is the length of the segment that starts at `lowest + cell`, or 0 where none does. */
function segmentsOfTable(longest: Int32Array, lowest: number): Rows {
  const segments = new Int32Array(2 * longest.length);
  let filled = 0;
  for (let cell = 0; cell < longest.length; cell++) {
    if (longest[cell] === 0) continue;
    const start = lowest + cell;
    segments[filled] = start;
    segments[filled + 1] = start + longest[cell];
    filled += 2;
  }
  return segments.subarray(0, filled);
}
