// Stops a Python program from within, which spares starting a new interpreter. A program that is
// stuck inside one C function never notices, and the page ends its worker.

const SIGALRM = 14;
const POLLS_PER_LOOK = 64;
/** A longer gap between two looks at the clock may be the computer's sleep. */
const MAX_GAP_MS = 1000;

/** Python polls the first element of this while it runs. */
export function alarmIn(seconds: number): Int32Array {
  let [millisecondsLeft, lastLook, polls] = [seconds * 1000, performance.now(), 0];
  const get = (): number => {
    if (++polls % POLLS_PER_LOOK !== 0 || millisecondsLeft <= 0) return 0;
    millisecondsLeft -= Math.min(performance.now() - lastLook, MAX_GAP_MS);
    lastLook = performance.now();
    return millisecondsLeft > 0 ? 0 : SIGALRM;
  };
  return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
}
