// Leaves out segments that lie inside others, so that there are fewer to sort. What is drawn stays the same.

import type { Rows } from "../../rows.ts";
import { rangeOfStarts } from "./sort.ts";

/** If more than one segment in so many must be kept, the stretch is not growing, and the search ends. */
const MOST_KEPT_ONE_IN = 16;
/** A table with a cell for each start is faster than sorting while it fits in the processor's cache. */
const MAX_CELLS = 2 ** 18;

/** Each of the two returns the segments that it was given where it would not pay. */
export function thinOut(segments: Rows): Rows {
  return longestOfEachStart(withoutCovered(segments));
}

/**
 * Leaves out the segments inside one stretch that the kept ones already cover. Where segments are long, that
 * stretch soon grows to hold nearly all of them.
 */
function withoutCovered(segments: Rows): Rows {
  const length = segments.length | 0;
  const target = new Int32Array(2 * Math.ceil(length / 2 / MOST_KEPT_ONE_IN));
  let kept = 0;
  let coveredFrom = segments[0] | 0;
  let coveredTo = (coveredFrom - 1) | 0;
  for (let at = 0; at < length; at = (at + 2) | 0) {
    const start = segments[at];
    const end = segments[at | 1];
    if (bothAtLeastZero(start - coveredFrom, coveredTo - end)) continue;
    if (kept === target.length) return segments;
    target[kept] = start;
    target[kept | 1] = end;
    kept = (kept + 2) | 0;

    const touchesCovered = bothAtLeastZero(coveredTo - start, end - coveredFrom);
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

/** `a >= 0 && b >= 0` as one branch. Each half alone is often a coin toss, which a processor cannot predict. */
function bothAtLeastZero(a: number, b: number): boolean {
  return (a | b) >= 0;
}

/** Of the segments that share a start, the longest holds the others. The result is in order of start. */
function longestOfEachStart(segments: Rows): Rows {
  const length = segments.length | 0;
  const maxCells = Math.min(length, MAX_CELLS);
  const { lowest, highest } = rangeOfStarts(segments, maxCells);
  if (highest - lowest > maxCells) return segments;

  const longest = new Int32Array(highest - lowest + 1);
  for (let at = 0; at < length; at = (at + 2) | 0) {
    const cell = (segments[at] - lowest) | 0;
    const size = (segments[at | 1] - segments[at]) | 0;
    if (size > longest[cell]) longest[cell] = size;
  }

  // Every cell is written, and an empty one is then written over: that is faster than asking which are empty.
  const target = new Int32Array(2 * longest.length);
  let kept = 0;
  for (let cell = 0; cell < longest.length; cell = (cell + 1) | 0) {
    target[kept] = lowest + cell;
    target[kept | 1] = lowest + cell + longest[cell];
    const isUsed = +(longest[cell] > 0);
    kept = (kept + 2 * isUsed) | 0;
  }
  return target.subarray(0, kept);
}
