// Ways to change segments, for experiments and for shrinking. None takes longer than a sort.

import { joinRows, MAX_COORDINATE as MAX, type Rows, splitRows } from "@dice-and-lines/core/problems";

/** Renumbers the coordinates in order, without gaps. 0 stays 0, so each keeps its sign. */
export function closeGaps(segments: Rows): Rows {
  const coordinates = [...new Set([0, ...segments])].sort((a, b) => a - b);
  const zero = coordinates.indexOf(0);
  const ranks = new Map(coordinates.map((coordinate, rank) => [coordinate, rank - zero]));
  return segments.map((coordinate) => ranks.get(coordinate) ?? 0);
}

/** Nothing if the drawing would not fit there. */
export function movedToOne(segments: Rows): Rows | undefined {
  const shift = 1 - segments.reduce((least, end) => Math.min(least, end));
  return segments.every((end) => end + shift <= MAX) ? segments.map((end) => end + shift) : undefined;
}

/** Moves equal coordinates just far enough apart, so that the numbers stay as large as they were. */
export function withoutTies(segments: Rows): Rows {
  const order = [...segments.keys()].sort((a, b) => segments[a] - segments[b]);
  const untied = segments.slice();
  let previous = -Infinity;
  for (const [rank, at] of order.entries()) {
    const highest = MAX - (order.length - 1 - rank);
    previous = untied[at] = Math.min(Math.max(segments[at], previous + 1), highest);
  }
  return untied;
}

export function untouching(segments: Rows): Rows {
  const starts = new Set(segments.filter((_, at) => at % 2 === 0));
  const free = new Map<number, number>();
  for (const start of [...starts].sort((a, b) => b - a)) free.set(start, free.get(start + 1) ?? start + 1);
  return segments.map((coordinate, at) => (at % 2 ? (free.get(coordinate) ?? coordinate) : coordinate));
}

/** Shows `keeps` each segment in order of start, with the furthest one kept so far. The rows keep their order. */
function sift(segments: Rows, keeps: (segment: number[], furthest: number[]) => boolean): Rows {
  const rows = splitRows(segments, 2);
  let [furthest, ...rest] = rows.toSorted((a, b) => a[0] - b[0] || b[1] - a[1]);
  for (const segment of rest) {
    if (!keeps(segment, furthest)) segment.length = 0;
    else if (segment[1] > furthest[1]) furthest = segment;
  }
  return joinRows(rows);
}

export function longestOfEachStart(segments: Rows): Rows {
  const rows = splitRows(segments, 2);
  const longest = new Map(rows.toSorted((a, b) => a[1] - b[1]).map((row) => [row[0], row]));
  return joinRows(rows.filter((row) => longest.get(row[0]) === row));
}

export const withoutCovered = (segments: Rows): Rows => sift(segments, ([, end], [, reach]) => end > reach);

export const withoutOverlaps = (segments: Rows): Rows =>
  sift(segments, ([start], [, reach]) => start > reach);

export function inOnePiece(segments: Rows): Rows {
  return sift(segments, ([start], furthest) => {
    furthest[1] = Math.max(furthest[1], start + 1);
    return true;
  });
}
