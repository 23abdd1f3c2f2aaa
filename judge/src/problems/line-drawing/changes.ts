// Ways to change segments, for experiments and for shrinking. None takes longer than a sort.

import { asRows, MAX_COORDINATE, type Rows, type Segment, segmentsOf } from "@dice-and-lines/core/problems";

/** No type or array is too small for a coordinate of this size. */
const MAX_SMALL_COORDINATE = 100;

/** In order of start. Of those that start together, the longest comes first. */
function fromTheLeft(segments: Segment[]): Segment[] {
  return segments.toSorted((a, b) => a.start - b.start || b.end - a.end);
}

export function isLarge(coordinate: number): boolean {
  return Math.abs(coordinate) > MAX_SMALL_COORDINATE;
}

/** Renumbers the coordinates in order, without gaps. 0 stays 0, so each keeps its sign. */
export function closeGaps(rows: Rows): Rows {
  const coordinates = [...new Set([0, ...rows])].sort((a, b) => a - b);
  const zero = coordinates.indexOf(0);
  const ranks = new Map(coordinates.map((coordinate, rank) => [coordinate, rank - zero]));
  return rows.map((coordinate) => ranks.get(coordinate) ?? 0);
}

/** Nothing if the drawing would not fit there. */
export function movedToOne(rows: Rows): Rows | undefined {
  const leftmost = rows.reduce((least, coordinate) => Math.min(least, coordinate));
  const shift = 1 - leftmost;
  const fits = rows.every((coordinate) => coordinate + shift <= MAX_COORDINATE);
  return fits ? rows.map((coordinate) => coordinate + shift) : undefined;
}

/** Moves equal coordinates just far enough apart, so that the numbers stay as large as they were. */
export function withoutTies(rows: Rows): Rows {
  const places = [...rows.keys()].sort((a, b) => rows[a] - rows[b]);
  const untied = rows.slice();
  let previous = -Infinity;
  for (const [rank, at] of places.entries()) {
    const stillToCome = places.length - 1 - rank;
    const pastPrevious = Math.max(rows[at], previous + 1);
    untied[at] = Math.min(pastPrevious, MAX_COORDINATE - stillToCome);
    previous = untied[at];
  }
  return untied;
}

/** Lengthens a segment that ends where another starts, up to the next point where none does. */
export function untouching(rows: Rows): Rows {
  const segments = segmentsOf(rows);
  const nextFree = new Map<number, number>();
  for (const { start } of fromTheLeft(segments).reverse()) {
    nextFree.set(start, nextFree.get(start + 1) ?? start + 1);
  }
  return asRows(segments.map(({ start, end }) => ({ start, end: nextFree.get(end) ?? end })));
}

export function longestOfEachStart(rows: Rows): Rows {
  const segments = segmentsOf(rows);
  const longest = new Map<number, Segment>();
  for (const segment of fromTheLeft(segments)) {
    if (!longest.has(segment.start)) longest.set(segment.start, segment);
  }
  return asRows(segments.filter((segment) => longest.get(segment.start) === segment));
}

export function withoutCovered(rows: Rows): Rows {
  return keptFromTheLeft(rows, ({ end }, reach) => end > reach);
}

export function withoutOverlaps(rows: Rows): Rows {
  return keptFromTheLeft(rows, ({ start }, reach) => start > reach);
}

/** `reach` is the furthest end of those kept so far. The rows stay in their order. */
function keptFromTheLeft(rows: Rows, keeps: (segment: Segment, reach: number) => boolean): Rows {
  const segments = segmentsOf(rows);
  const kept = new Set<Segment>();
  let reach = -Infinity;
  for (const segment of fromTheLeft(segments)) {
    if (!keeps(segment, reach)) continue;
    kept.add(segment);
    reach = Math.max(reach, segment.end);
  }
  return asRows(segments.filter((segment) => kept.has(segment)));
}

/** Lengthens the segment before each gap, until it overlaps the next. */
export function inOnePiece(rows: Rows): Rows {
  const segments = segmentsOf(rows);
  const [leftmost, ...rest] = fromTheLeft(segments);
  let furthest = leftmost;
  for (const segment of rest) {
    furthest.end = Math.max(furthest.end, segment.start + 1);
    if (segment.end > furthest.end) furthest = segment;
  }
  return asRows(segments);
}
