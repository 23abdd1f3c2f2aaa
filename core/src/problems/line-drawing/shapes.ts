import { makeRows } from "../../generate.ts";
import type { Rows, Shape } from "../../problem.ts";
import { permutation, type Random } from "../../random.ts";
import { MAX_COORDINATE as MAX } from "./statement.ts";

const SHORT = 1000;

/** Segments between two different coordinates from `pick`. */
function between(pick: (random: Random) => number): Shape {
  return (count, random) =>
    makeRows(count, 2, () => {
      const x = pick(random);
      let y = pick(random);
      while (y === x) y = pick(random);
      return x < y ? [x, y] : [y, x];
    });
}

/** Short segments anywhere in the range, with their starts put in order by `arrange`. */
function short(arrange: (starts: Int32Array, random: Random) => Int32Array): Shape {
  return (count, random) => {
    const starts = arrange(
      new Int32Array(count).map(() => random(-MAX, MAX - SHORT)),
      random,
    );
    return makeRows(count, 2, (row) => [starts[row], starts[row] + random(1, SHORT)]);
  };
}

/** The range is cut into one cell for each segment, and the segments are shuffled. No row can be left out. */
function onePerCell(place: (from: number, cell: number, random: Random) => number[]): Shape {
  return (count, random) => {
    const cell = Math.floor((2 * MAX) / (count + 1));
    const order = permutation(count, random);
    return makeRows(count, 2, (row) => place(-MAX + order[row] * cell, cell, random));
  };
}

export const shapes: Record<string, Shape> = {
  short: short((starts) => starts),
  long: between((random) => random(-MAX, MAX)),
  sorted: short((starts) => starts.sort()),
  descending: short((starts) => starts.sort().reverse()),
  "nearly-sorted": short((starts, random) => {
    const sorted = starts.sort();
    return sorted.map((_, row) => sorted[Math.min(row + random(0, 50), sorted.length - 1)]);
  }),
  narrow: between((random) => random(-5000, 5000)),
  mixed: between((random) => (random(0, 1) ? 1 : -1) * random(0, 10 ** random(1, 9))),
  extremes: between((random) => random(-1, 1) * (MAX - random(0, 1) * random(1, 9))),
  apart: onePerCell((from, cell, random) => [from, from + random(1, cell - 1)]),
  chain: onePerCell((from, cell, random) => [from, from + cell + random(0, cell >> 1)]),

  // Small numbers close together, so that segments often touch, nest and share a start.
  small: (count, random) =>
    makeRows(count, 2, () => {
      const start = random(-count, 2 * count);
      return [start, start + random(1, 6)];
    }),
};

export const edgeCases = [
  `1\n${-MAX} ${MAX}\n`,
  `1\n${-MAX} ${1 - MAX}\n`,
  `1\n${MAX - 1} ${MAX}\n`,
  `2\n${MAX - 1} ${MAX}\n${-MAX} ${1 - MAX}\n`,
  `3\n1 ${MAX}\n${-MAX} 0\n${-MAX} -1\n`,
  `3\n${-MAX} ${MAX}\n${-MAX} ${MAX}\n${-MAX} ${MAX}\n`,
];

/** Renumbers the coordinates in order, without gaps: from 0 up, and then keeping their signs. Or halves them. */
export function simplify(segments: Rows): Rows[] {
  const coordinates = [...new Set([0, ...segments])].sort((a, b) => a - b);
  const ranks = new Map(coordinates.map((coordinate, rank) => [coordinate, rank]));
  const rankedFrom = (zero: number): Rows =>
    segments.map((coordinate) => (ranks.get(coordinate) ?? 0) - zero);
  const halved = segments.map((coordinate) => Math.trunc(coordinate / 2));
  const staysAllowed = halved.every((end, at) => at % 2 === 0 || halved[at - 1] < end);
  return [rankedFrom(0), rankedFrom(coordinates.indexOf(0)), ...(staysAllowed ? [halved] : [])];
}
