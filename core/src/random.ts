/** A whole number from `least` to `most`, both included. */
export type Random = (least: number, most: number) => number;

/** As a 32-bit fraction. Adding it again and again visits every 32-bit value once. */
const GOLDEN_RATIO = 0x9e3779b9;

/** A counter passed through MurmurHash3's finalizer: the same numbers for a seed on every platform. */
export function seededRandom(seed: number): Random {
  let counter = scramble(seed);
  return (least, most) => {
    counter = (counter + GOLDEN_RATIO) | 0;
    const fraction = scramble(counter) / 2 ** 32;
    return least + Math.floor(fraction * (most - least + 1));
  };
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The numbers 0 to `length` - 1 in random order. */
export function permutation(length: number, random: Random): Int32Array {
  const order = new Int32Array(length);
  for (let next = 0; next < length; next++) {
    const place = random(0, next);
    order[next] = order[place];
    order[place] = next;
  }
  return order;
}
