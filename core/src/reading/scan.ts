// The one scanner: ASCII digits, minus signs, blanks and line ends, from bytes straight into a typed array.
// It is tested against splitting strings. `| 0` tells the JIT that a value stays a 32-bit integer.

export const TAB = 9;
export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;
export const SPACE = 32;
const ZERO = 48;
const MINUS = 45;

// A number's first eight digits are read four at a time, as a 32-bit word whose low byte is the first digit.
const WORD = 4;
/** XOR with this turns each digit's byte into its value, and any other byte into more than 9. */
const ZEROS = 0x30303030;
/** Adding this sets the top bit of any byte above 9 that does not have it already. */
const OVER_NINE = 0x76767676;
const TOP_BITS = 0x80808080;
/** One multiplication joins neighbouring digits into two numbers below 100, and another joins those two. */
const JOIN_DIGITS = (10 << 8) + 1;
const PAIRS = 0x00ff00ff;
const JOIN_PAIRS = (100 << 16) + 1;

/** Bytes per call of the loop: the JIT makes better code for a function called often than for one long call. */
const BLOCK = 4096;
/** Stands for any number of this size or more, so that none wraps round into an allowed range. */
export const HUGE = 2_000_000_000;

export interface Scan {
  /** The numbers read, in order. Those of a faulty row are included as far as there was room. */
  numbers: Int32Array;
  /** How many numbers came before the scan stopped. */
  seen: number;
  /** How many of them are in whole rows. */
  accepted: number;
  /** The offset just past the last row read. */
  end: number;
  fault?: "not-a-number" | "wrong-row-length";
}

/** Reads up to `maxRows` rows of `width` numbers, skipping blank lines, and stops at the first faulty row. */
export function scanRows(bytes: Uint8Array, width: number, maxRows: number): Scan {
  // A number takes two bytes at least, so a large count over a tiny input allocates little.
  const numbers = new Int32Array(Math.min(maxRows * width, (bytes.length >> 1) + 1));
  const scan: Scan = { numbers, seen: 0, accepted: 0, end: 0, fault: undefined };

  // The loop looks a word ahead and never asks where the input ends. So it is stopped at a blank short of the end,
  // and is then given the rest as a copy with line ends added.
  let cut = Math.max(0, bytes.length - WORD);
  while (cut > 0 && bytes[cut - 1] > SPACE) cut--;
  scanPart(bytes, cut, width, scan);
  const rest = new Uint8Array(bytes.length - cut + 1 + WORD).fill(LINE_FEED);
  rest.set(bytes.subarray(cut));
  scanPart(rest, rest.length - WORD, width, scan);
  return scan;
}

/** Carries `scan` on over the first `length` bytes, unless it has stopped. */
function scanPart(bytes: Uint8Array, length: number, width: number, scan: Scan): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  while (at < length && !scan.fault && scan.accepted < scan.numbers.length) {
    at = scanBlock(view, at, Math.min(length, at + BLOCK), width, scan);
  }
  scan.end += at;
}

/** Reads the numbers that start between two offsets, and returns the offset at which it stopped. */
// biome-ignore lint/complexity/noExcessiveCognitiveComplexity: a call within this loop would double its time.
function scanBlock(view: DataView, from: number, to: number, width: number, scan: Scan): number {
  const { numbers } = scan;
  const room = numbers.length | 0;
  const end = to | 0;
  const rowLength = width | 0;
  let seen = scan.seen | 0;
  let accepted = scan.accepted | 0;
  let at = from | 0;

  // One round reads a number, if one starts here, and the byte after it.
  while (at < end) {
    // Signs come in no order, so they are handled by arithmetic: a branch would often be mispredicted.
    const negative = +(view.getUint8(at) === MINUS);
    at = (at + negative) | 0;
    const firstDigit = at;

    // Written out twice on purpose. After a run of short numbers the JIT would not inline a helper, which
    // doubles the time, and a loop costs a third more.
    let value = 0;
    const first = view.getInt32(at, true) ^ ZEROS;
    if ((((first + OVER_NINE) | first) & TOP_BITS) === 0) {
      const pairs = (Math.imul(first, JOIN_DIGITS) >>> 8) & PAIRS;
      value = Math.imul(pairs, JOIN_PAIRS) >>> 16;
      at = (at + WORD) | 0;
      const second = view.getInt32(at, true) ^ ZEROS;
      if ((((second + OVER_NINE) | second) & TOP_BITS) === 0) {
        const pairs = (Math.imul(second, JOIN_DIGITS) >>> 8) & PAIRS;
        value = (Math.imul(value, 10_000) + (Math.imul(pairs, JOIN_PAIRS) >>> 16)) | 0;
        at = (at + WORD) | 0;
      }
    }
    let next = view.getUint8(at);
    while ((next ^ ZERO) < 10) {
      value = value < HUGE / 10 ? (Math.imul(value, 10) + (next ^ ZERO)) | 0 : HUGE;
      at = (at + 1) | 0;
      next = view.getUint8(at);
    }

    if (at !== firstDigit) {
      if (seen < room) numbers[seen] = Math.imul(value, 1 - (negative << 1));
      seen = (seen + 1) | 0;
    } else if (negative) {
      scan.fault = "not-a-number";
      break;
    }
    at = (at + 1) | 0;

    if (next === SPACE) continue;
    if (next === LINE_FEED || next === CARRIAGE_RETURN) {
      if (seen === accepted) continue;
      if (seen !== ((accepted + rowLength) | 0)) {
        scan.fault = "wrong-row-length";
        break;
      }
      accepted = seen;
      if (accepted === room) break;
    } else if (next !== TAB) {
      // The digits just read are the start of the faulty word.
      if (at - 1 !== firstDigit) seen--;
      scan.fault = "not-a-number";
      break;
    }
  }
  scan.seen = seen;
  scan.accepted = accepted;
  return at;
}
