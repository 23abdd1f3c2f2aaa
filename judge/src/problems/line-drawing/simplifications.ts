// Ways to make the coordinates of a failing input plainer.

import type { Rows } from "@dice-and-lines/core/problems";
import type { Simplification } from "../../shrink.ts";
import { closeGaps, isLarge, movedToOne } from "./changes.ts";

type Rounding = (coordinate: number) => number;

const lastTwoDigits: Rounding = (coordinate) => coordinate % 100;
const halved: Rounding = (coordinate) => Math.trunc(coordinate / 2);

/** Makes 700 of 765. */
const firstDigitAlone: Rounding = (coordinate) => {
  const digits = String(Math.abs(coordinate)).length;
  return coordinate - (coordinate % 10 ** (digits - 1));
};

const ROUNDINGS = [lastTwoDigits, firstDigitAlone, halved];

const smallAndPositive: Simplification = (rows) => movedToOne(closeGaps(rows)) ?? rows;

function roundAll(round: Rounding): Simplification {
  return (rows) => rows.map(round);
}

function roundOne(round: Rounding, at: number): Simplification {
  return (rows) => rows.with(at, round(rows[at]));
}

/** Puts `1 2` in place of the segment that has this coordinate. */
function replaceSegment(at: number): Simplification {
  const start = at - (at % 2);
  return (rows) => rows.with(start, 1).with(start + 1, 2);
}

export function simplifications(rows: Rows): Simplification[] {
  const largePlaces = [...rows.keys()].filter((at) => isLarge(rows[at]));
  return [
    smallAndPositive,
    closeGaps,
    ...ROUNDINGS.map(roundAll),
    // Often a few large numbers are needed, and the others only happen to be there.
    ...largePlaces.map(replaceSegment),
    ...ROUNDINGS.flatMap((round) => largePlaces.map((at) => roundOne(round, at))),
  ];
}
