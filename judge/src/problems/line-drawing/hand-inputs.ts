import { MAX_COORDINATE as MAX } from "@dice-and-lines/core/problems";

export const handInputs = [
  "12 / -37 -12 / -12 -9 / 44 57 / 34 40 / 41 64 / 44 69 / -14 -2 / 55 58 / 44 57 / 3 9 / -2 4 / 68 84",
  // Extremes, a total that a float rounds, and enough equal rows to break a sort that compares with <=.
  `20 / ${1 - MAX} ${2 - MAX} / ${MAX - 9} ${MAX} / ${-MAX} 500000002${" / 700000000 700000006".repeat(17)}`,
  "1 / -5 -2",
];
