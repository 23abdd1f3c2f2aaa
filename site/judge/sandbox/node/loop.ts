// The event loop of the one run that this worker serves. As in Node, it goes on while anything is waited for.

import { Recording } from "../recording.ts";

type Callback = (...args: unknown[]) => void;

export const run = { recording: new Recording(), input: new Uint8Array(), onIdle: (): void => {} };

const { setTimeout, setInterval, clearTimeout } = globalThis;
const awaited = new Set<Timer>();
const tasks: Callback[] = [];
const ticks: Callback[] = [];
let looks = 0;
// Unlike a timer, a message is never delayed.
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => tasks.shift()?.();

function queueTask(task: Callback): void {
  tasks.push(task);
  port1.postMessage(null);
}

/** Gives the program a turn. What it passes to `nextTick` comes before its promises. */
export function enter(callback?: Callback): void {
  callback?.();
  while (ticks.length > 0) ticks.shift()?.();
}

export function nextTick(callback: Callback, ...args: unknown[]): void {
  ticks.push(() => callback(...args));
  // The second step lets the promises that are already settled go first.
  queueMicrotask(() => queueMicrotask(enter));
}

/** Looks once promises have settled, and the browser has reported any that failed. Only the last look counts. */
export function whenIdle(callback = run.onIdle): void {
  const look = ++looks;
  const isIdle = (): boolean => look === looks && awaited.size === 0;
  queueTask(() => isIdle() && setTimeout(() => isIdle() && enter(callback)));
}

export class Timer {
  isCleared = false;
  id?: number;

  constructor(start: (fire: Callback, delay?: number) => unknown, callback: Callback, delay?: number) {
    const fire = (): void => {
      if (this.isCleared) return;
      if (start !== setInterval) clear(this);
      enter(callback);
    };
    this.ref().id = Number(start(fire, delay));
  }

  ref(): this {
    if (!this.isCleared) awaited.add(this);
    return this;
  }

  unref(): this {
    awaited.delete(this);
    whenIdle();
    return this;
  }
}

function clear(timer: unknown): void {
  if (!(timer instanceof Timer)) return;
  timer.isCleared = true;
  clearTimeout(timer.unref().id);
}

export const timers = {
  setTimeout: (callback: Callback, delay?: number, ...args: unknown[]): Timer =>
    new Timer(setTimeout, () => callback(...args), delay),
  setInterval: (callback: Callback, delay?: number, ...args: unknown[]): Timer =>
    new Timer(setInterval, () => callback(...args), delay),
  setImmediate: (callback: Callback, ...args: unknown[]): Timer =>
    new Timer(queueTask, () => callback(...args)),
  ...{ clearTimeout: clear, clearInterval: clear, clearImmediate: clear },
};
