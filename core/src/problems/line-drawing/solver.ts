// Sort by start, then sweep from left to right, remembering how far the drawing reaches. O(N).
// Tested against painting unit cells.

import type { Rows } from "../../rows.ts";
import { fastSweep } from "./fast-sweep.ts";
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

/** Returns the length drawn by segments that are in order of start. They lie side by side: start, end, start… */
export function sweep(segments: Rows, onStep?: (step: Step) => void): number {
  let total = 0;
  // The furthest end so far. Nothing is drawn yet, so it lies just left of the first segment.
  let reach = segments[0] - 1;
  for (let at = 0; at < segments.length; at += 2) {
    const start = segments[at];
    const end = segments[at + 1];
    if (end <= reach) {
      onStep?.({ start, end, kind: "contained", added: 0 });
    } else if (start > reach) {
      onStep?.({ start, end, kind: "separate", added: end - start });
      total += end - start;
      reach = end;
    } else {
      onStep?.({ start, end, kind: "extends", added: end - reach });
      total += end - reach;
      reach = end;
    }
  }
  return total;
}

/** Gives what `sweep(sortByStart(segments))` gives, only sooner. */
export function solve(segments: Rows): number {
  return fastSweep(sortByStart(thinOut(segments)));
}
