// The sweep of solver.ts, for when only the total is wanted. A processor often guesses wrong which of the three cases
// comes next, so one sum stands for them all. `| 0`: see sort.ts.
//
//     reach 5, segment   end past reach   start past reach   adds
//     contained   2 4    0                0                  0 - 0 = 0
//     extends     3 8    3                0                  3 - 0 = 3
//     separate    7 8    3                2                  3 - 2 = 1

import type { Rows } from "../../rows.ts";

export function fastSweep(segments: Rows): number {
  // Math.max(0, value), without a branch. `value >> 31` is all ones if it is negative, and otherwise all zeros.
  const atLeastZero = (value: number): number => value & ~(value >> 31);
  const length = segments.length | 0;
  let total = 0;
  let reach = (segments[0] - 1) | 0;
  for (let at = 0; at < length; at = (at + 2) | 0) {
    const startPastReach = atLeastZero(segments[at] - reach);
    const endPastReach = atLeastZero(segments[(at + 1) | 0] - reach);
    total = (total + endPastReach - startPastReach) | 0;
    reach = (reach + endPastReach) | 0;
  }
  return total;
}
