// Where coordinates go along a picture. Widths here are pixels on the narrowest phone; a wider screen stretches them.

import { runningTotals, sum } from "@dice-and-lines/core/pages";

export const NARROWEST = 260;
/** Any less, and two pieces would not look separate. */
const MIN_STRETCH = 4;
/** On an uneven scale, no stretch is drawn more than this many times as long as another. */
const MAX_RATIO = 4;
const MAX_UNIT_TICKS = 40;

export interface Scale {
  percent(coordinate: number): number;
  ticks: number[];
  isEven: boolean;
  /** The middle of each shortened gap, in percent. */
  shortened: number[];
}

export function evenScale(from: number, to: number): Scale {
  const length = to - from;
  const percent = (coordinate: number): number => (length === 0 ? 50 : (100 * (coordinate - from)) / length);
  const ticks =
    length > MAX_UNIT_TICKS ? [from, to] : Array.from({ length: length + 1 }, (_, at) => from + at);
  return { percent, ticks, isEven: true, shortened: [] };
}

/** An even scale if that shows every stretch between two ends. Otherwise long gaps shrink and short stretches grow. */
export function scaleFor(segments: number[][]): Scale {
  const ticks = [...new Set(segments.flat())].sort((a, b) => a - b);
  const lengths = ticks.slice(1).map((to, at) => to - ticks[at]);
  const whole = sum(lengths);
  if (Math.min(...lengths) >= (whole * MIN_STRETCH) / NARROWEST) return evenScale(ticks[0], ticks[0] + whole);

  const isDrawn = (at: number): boolean =>
    segments.some(([start, end]) => start <= ticks[at] && ticks[at] < end);
  const unit = Math.max(1, ...lengths.filter((_, at) => isDrawn(at)).map((length) => length / MAX_RATIO));
  const widths = lengths.map((length) => Math.min(MAX_RATIO, Math.max(1, length / unit)));
  const percents = [0, ...runningTotals(widths)].map((width) => (100 * width) / sum(widths));
  const shortened = lengths.flatMap((length, at) =>
    length > MAX_RATIO * unit ? [(percents[at] + percents[at + 1]) / 2] : [],
  );
  return { percent: (coordinate) => percents[ticks.indexOf(coordinate)], ticks, isEven: false, shortened };
}
