// Stops a Python program from within, which spares starting a new interpreter. A program that is
// stuck inside one C function never notices, and the page ends its worker.

const NO_SIGNAL = 0;
const SIGALRM = 14;
const POLLS_PER_LOOK = 64;
/** A longer gap between two looks at the clock may be the computer's sleep. */
const MAX_GAP_MS = 1000;

/** While Python runs, it keeps reading element 0 of this, and raises the signal that it finds there. */
export function alarmIn(seconds: number): Int32Array {
  let millisecondsLeft = seconds * 1000;
  let lastLook = performance.now();
  let polls = 0;

  function poll(): number {
    polls++;
    const hasRung = millisecondsLeft <= 0;
    if (hasRung || polls % POLLS_PER_LOOK !== 0) return NO_SIGNAL;
    const now = performance.now();
    millisecondsLeft -= Math.min(now - lastLook, MAX_GAP_MS);
    lastLook = now;
    return millisecondsLeft > 0 ? NO_SIGNAL : SIGALRM;
  }

  // Python also writes there, to clear the signal.
  return Object.defineProperty({}, 0, { get: poll, set() {} }) as Int32Array;
}
