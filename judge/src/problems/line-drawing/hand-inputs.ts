// The inputs for judging by hand. A test measures how many wrong programs they catch.

import { joinRows, MAX_COORDINATE as MAX } from "@dice-and-lines/core/problems";

/** Segments that nest, overlap, touch, lie 1 apart, and share a start with the longer one first and last. */
const EVERY_MEETING = [
  [25, 34],
  [43, 53],
  [12, 26],
  [-51, -45],
  [6, 9],
  [-31, -7],
  [-35, -33],
  [-7, 5],
  [-38, -15],
  [12, 13],
  [-51, -41],
  [52, 54],
];

/** Both ends of the range, and a total that a float rounds. */
const EXTREMES = [
  [1 - MAX, 2 - MAX],
  [MAX - 9, MAX],
  [-MAX, 500_000_002],
];

/** Enough to break a sort that compares with <=. */
const EQUAL_ROWS = Array.from({ length: 17 }, () => [700_000_000, 700_000_006]);

const ONE_NEGATIVE_ROW = [[-5, -2]];

export const handInputs = [EVERY_MEETING, [...EXTREMES, ...EQUAL_ROWS], ONE_NEGATIVE_ROW].map(joinRows);
