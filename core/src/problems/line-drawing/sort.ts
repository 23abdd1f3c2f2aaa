// Sorts segments, as start and end side by side in a typed array, in linear time. It is tested against
// Array.prototype.sort. Here and in thin-out.ts, `| 0` tells the JIT that a value stays a 32-bit integer, and
// `at | 1` is `at + 1` for the even offset of a start: the offset of its end.

import type { Rows } from "../../rows.ts";

/** Enough for insertion sort to finish any 16 segments. */
const FIRST_MOVES = 128;
/** Beyond this many moves for each segment, buckets are faster. */
const MOVES_EARNED = 6;
/** With more buckets than 512, dealing into them misses the cache. */
const BUCKET_BITS = 9;

/** Returns all the segments in order of start, in a new array. */
export function sortByStart(segments: Rows): Rows {
  const sorted = new Int32Array(segments.length);
  if (!insertIfCheap(segments, sorted)) radixSort(segments, sorted);
  return sorted;
}

/** Insertion sort, for few or nearly sorted segments, from whichever end starts lower. False if it gave up. */
function insertIfCheap(source: Rows, target: Rows): boolean {
  const length = source.length | 0;
  const stride = source[0] <= source[length - 2] ? 2 : -2;
  let from = stride > 0 ? 0 : length - 2;
  let highest = source[from];
  // Each segment placed earns a few moves, which keeps the work linear. Only so many can be saved up, so that
  // little is wasted on input that turns out to be disorderly near its end.
  let movesLeft = FIRST_MOVES;
  const mostMoves = (FIRST_MOVES + (length >> 1)) | 0;
  for (let filled = 0; filled < length; filled = (filled + 2) | 0) {
    const start = source[from];
    let slot = filled;
    if (start >= highest) {
      highest = start;
    } else {
      for (; slot > 0 && target[(slot - 2) | 0] > start; slot = (slot - 2) | 0) {
        if (--movesLeft < 0) return false;
        target[slot] = target[(slot - 2) | 0];
        target[slot | 1] = target[(slot - 1) | 0];
      }
    }
    target[slot] = start;
    target[slot | 1] = source[from | 1];
    from = (from + stride) | 0;
    if (movesLeft < mostMoves) movesLeft = (movesLeft + MOVES_EARNED) | 0;
  }
  return true;
}

/** Deals into buckets that fit the processor's cache, by the starts' top bits, then sorts each by two digits. */
function radixSort(source: Rows, target: Rows): void {
  const { lowest, highest } = rangeOfStarts(source);
  const bitsOfRange = 32 - Math.clz32(highest - lowest);
  const lowBits = Math.max(0, bitsOfRange - BUCKET_BITS);
  const bucketEnds = new Int32Array(1 << BUCKET_BITS);
  countingSort(source, target, lowest, lowBits, bucketEnds);

  const digitBits = (lowBits + 1) >> 1;
  const digitEnds = new Int32Array(1 << digitBits);
  let spare = new Int32Array(0);
  let from = 0;
  for (const to of bucketEnds) {
    if (to === from) continue;
    const bucket = target.subarray(from, to);
    if (spare.length < bucket.length) spare = new Int32Array(bucket.length);
    const scratch = spare.subarray(0, bucket.length);
    if (insertIfCheap(bucket, scratch)) {
      bucket.set(scratch);
    } else {
      countingSort(bucket, scratch, lowest, 0, digitEnds);
      countingSort(scratch, bucket, lowest, digitBits, digitEnds);
    }
    from = to;
  }
}

/**
 * Stable sort from `source` into `target` by one digit of `start - lowest`: the one above `shift` bits.
 * `slots` has an entry for each value of the digit, and is left holding where that value's segments end.
 */
function countingSort(source: Rows, target: Rows, lowest: number, shift: number, slots: Int32Array): void {
  const length = source.length | 0;
  const mask = (slots.length - 1) | 0;

  // Measure the room that each digit needs,
  slots.fill(0);
  for (let at = 0; at < length; at = (at + 2) | 0) slots[((source[at] - lowest) >> shift) & mask] += 2;
  // turn those sizes into the offsets at which each digit begins,
  let taken = 0;
  for (let digit = 0; digit <= mask; digit = (digit + 1) | 0) {
    const size = slots[digit];
    slots[digit] = taken;
    taken = (taken + size) | 0;
  }
  // and deal the segments out.
  for (let at = 0; at < length; at = (at + 2) | 0) {
    const start = source[at];
    const digit = ((start - lowest) >> shift) & mask;
    const slot = slots[digit];
    slots[digit] = slot + 2;
    target[slot] = start;
    target[slot | 1] = source[at | 1];
  }
}

/** The lowest and the highest start. It stops looking once they are more than `enough` apart. */
export function rangeOfStarts(segments: Rows, enough = 2 ** 31 - 1): { lowest: number; highest: number } {
  const length = segments.length | 0;
  let lowest = segments[0];
  let highest = lowest;
  for (let at = 0; at < length; at = (at + 2) | 0) {
    const start = segments[at];
    if (start < lowest) lowest = start;
    else if (start > highest) highest = start;
    else continue;
    if (highest - lowest > enough) break;
  }
  return { lowest, highest };
}
