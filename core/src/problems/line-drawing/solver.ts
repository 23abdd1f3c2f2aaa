// Sort by start, then sweep from left to right, remembering how far the drawing reaches. O(N).
// Tested against painting unit cells.

import type { Rows } from "../../rows.ts";
import { sortByStart } from "./sort.ts";
import { thinOut } from "./thin-out.ts";

export const STEP_KINDS = ["contained", "separate", "extends"] as const;

export interface Step {
  start: number;
  end: number;
  kind: (typeof STEP_KINDS)[number];
  /** The length newly drawn. It always lies at the segment's end. */
  added: number;
}

/** Returns the length drawn by segments that are in order of start. */
export function sweep(segments: Rows, onStep?: (step: Step) => void): number {
  // Math.max(0, value), without a branch that the processor would often guess wrong.
  const atLeastZero = (value: number): number => value & ~(value >> 31);
  let total = 0;
  // Just left of the first segment, since nothing is drawn yet.
  let reach = segments[0] - 1;
  for (let at = 0; at < segments.length; at += 2) {
    const start = segments[at];
    const end = segments[at + 1];
    // A segment adds its part beyond the reach: all the way to its end, less any gap before its start.
    const gain = atLeastZero(end - reach);
    const gap = atLeastZero(start - reach);
    total += gain - gap;
    reach += gain;
    onStep?.({ start, end, kind: kindOf(gain, gap), added: gain - gap });
  }
  return total;
}

function kindOf(gain: number, gap: number): Step["kind"] {
  if (gain === 0) return "contained";
  return gap > 0 ? "separate" : "extends";
}

export function solve(segments: Rows): number {
  return sweep(sortByStart(thinOut(segments)));
}
