// The inputs for judging by hand. A test measures how many wrong programs they catch.
// A loop over the first die's faces or numbers often misses one end, so each end is the only best in one tower.
// The same holds for a tower's first 8 dice, which lets a failing input be made smaller.

import { joinRows } from "@dice-and-lines/core/problems";

/** The only best bottom is F, with 6 below and 1 on top. */
const BEST_ON_F = [
  [1, 3, 2, 4, 5, 6],
  [4, 6, 3, 5, 2, 1],
  [1, 3, 5, 2, 4, 6],
  [2, 5, 4, 1, 3, 6],
  [2, 6, 4, 5, 1, 3],
  [2, 1, 4, 3, 5, 6],
  [2, 3, 5, 6, 1, 4],
  [2, 6, 3, 5, 1, 4],
  [3, 2, 6, 4, 5, 1],
  [1, 4, 6, 2, 5, 3],
  [5, 4, 6, 3, 1, 2],
  [4, 6, 3, 5, 2, 1],
  [4, 2, 5, 3, 6, 1],
  [4, 1, 6, 3, 5, 2],
  [3, 6, 1, 2, 5, 4],
  [3, 5, 2, 6, 4, 1],
  [5, 1, 2, 3, 4, 6],
  [6, 3, 4, 2, 1, 5],
  [5, 6, 1, 2, 4, 3],
  [2, 3, 6, 1, 4, 5],
];

/** The only best bottom is A, with 1 below and 6 on top. */
const BEST_ON_A = [
  [1, 3, 2, 4, 5, 6],
  [2, 3, 4, 1, 5, 6],
  [6, 2, 3, 4, 1, 5],
  [3, 1, 5, 6, 4, 2],
  [4, 2, 1, 6, 3, 5],
  [3, 6, 4, 1, 2, 5],
  [6, 1, 3, 2, 4, 5],
  [1, 2, 3, 6, 5, 4],
  [6, 1, 3, 4, 2, 5],
  [6, 2, 5, 1, 4, 3],
  [3, 6, 2, 5, 4, 1],
  [4, 5, 1, 6, 3, 2],
  [6, 4, 1, 5, 2, 3],
  [4, 6, 3, 2, 5, 1],
  [2, 3, 5, 1, 6, 4],
  [5, 4, 2, 1, 3, 6],
  [1, 3, 2, 4, 6, 5],
  [5, 3, 2, 4, 1, 6],
  [2, 5, 3, 6, 4, 1],
  [3, 6, 5, 4, 2, 1],
];

const ONE_DIE = [[1, 4, 5, 3, 2, 6]];

export const handInputs = [BEST_ON_F, BEST_ON_A, ONE_DIE].map(joinRows);
