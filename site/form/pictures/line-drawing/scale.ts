// Where coordinates go along a picture. Widths here are pixels on the narrowest phone; a wider screen stretches them.

import type { Step } from "@dice-and-lines/core/pages";

const NARROWEST = 260;
/** Any less, and two pieces would not look separate. */
const MIN_STRETCH = 4;
/** Room for the mark on a shortened gap. */
const MIN_SHORTENED_GAP = 16;
const MAX_UNIT_TICKS = 40;

export interface Scale {
  /** The least width at which everything can be told apart. */
  width: number;
  percent(coordinate: number): number;
  ticks: number[];
  isEven: boolean;
  /** The middle of each shortened gap, in percent. */
  shortened: number[];
}

export function evenScale(from: number, to: number): Scale {
  const length = to - from;
  return {
    width: NARROWEST,
    percent: (coordinate) => (length === 0 ? 50 : (100 * (coordinate - from)) / length),
    ticks:
      length <= MAX_UNIT_TICKS ? Array.from({ length: length + 1 }, (_, unit) => from + unit) : [from, to],
    isEven: true,
    shortened: [],
  };
}

/** An even scale if that shows every stretch between two ends. Otherwise long gaps shrink and short stretches grow. */
export function scaleFor(steps: Step[]): Scale {
  const points = [...new Set(steps.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  const stretches = points.slice(1).map((to, at) => ({
    length: to - points[at],
    isGap: !steps.some(({ start, end }) => start < to && to <= end),
  }));
  const whole = sum(stretches.map(({ length }) => length));
  if (stretches.every(({ length }) => (NARROWEST * length) / whole >= MIN_STRETCH)) {
    return evenScale(points[0], points[0] + whole);
  }

  // What is drawn gets a little under half of the width, and so do the gaps.
  const share = 0.45 * NARROWEST;
  const gaps = stretches.filter(({ isGap }) => isGap);
  const unit = share / Math.max(1, whole - sum(gaps.map(({ length }) => length)));
  const longestGap = Math.max(MIN_SHORTENED_GAP, share / gaps.length);
  const offsets = [0];
  const shortened: number[] = [];
  for (const [at, { length, isGap }] of stretches.entries()) {
    const isShortened = isGap && length * unit > longestGap;
    if (isShortened) shortened.push(offsets[at] + longestGap / 2);
    offsets.push(offsets[at] + (isShortened ? longestGap : Math.max(MIN_STRETCH, length * unit)));
  }
  const width = offsets[stretches.length];
  const percentOf = new Map(points.map((point, at) => [point, (100 * offsets[at]) / width]));
  return {
    width: Math.max(NARROWEST, width),
    percent: (coordinate) => percentOf.get(coordinate) ?? 0,
    ticks: points,
    isEven: false,
    shortened: shortened.map((offset) => (100 * offset) / width),
  };
}

export function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
