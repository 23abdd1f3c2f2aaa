// Node's `process` and `console`.

import { EventEmitter } from "node:events";
import { limitIn } from "../worker.ts";
import { fs } from "./fs.ts";
import { nextTick, run } from "./loop.ts";

export const PROGRAM = "main.js";

let isExiting = false;

function exit(status?: number): never {
  process.exitCode = status ?? process.exitCode;
  if (!isExiting) {
    isExiting = true;
    process.emit("exit", process.exitCode ?? 0);
  }
  // A program may catch the browser's error and print it.
  const limit = limitIn(run.recording.output + run.recording.errorOutput);
  return run.recording.leave(limit ?? Number(process.exitCode) & 255);
}

export const process = Object.assign(new EventEmitter(), {
  // The original judge's, so that a program that chooses its input by it reads standard input.
  platform: "linux",
  argv: ["/usr/bin/node", `/${PROGRAM}`],
  execArgv: [],
  env: {},
  stdin: fs.createReadStream(0),
  stdout: fs.createWriteStream(1),
  stderr: fs.createWriteStream(2),
  exitCode: undefined as number | undefined,
  exit,
  nextTick,
  cwd: (): string => "/",
  openStdin: (): object => process.stdin.resume(),
});

/** Loading it takes a third of a worker's start, and most programs print only a number. */
export const inspection = (): typeof import("node-inspect-extracted") => require("node-inspect-extracted");

function format(...values: unknown[]): string {
  const isPlain = values.length === 1 && /string|number/.test(typeof values[0]) && !Object.is(values[0], -0);
  return isPlain ? String(values[0]) : inspection().format(...values);
}

const log = (...values: unknown[]): void => void process.stdout.write(`${format(...values)}\n`);
const error = (...values: unknown[]): void => void process.stderr.write(`${format(...values)}\n`);
const startTimes = new Map<string, number>();

export const console = {
  ...{ log, info: log, debug: log, error, warn: error, trace: error },
  dir: (value: unknown, options?: object): void => log(inspection().inspect(value, options)),
  assert: (isTrue: unknown, ...values: unknown[]): void =>
    void (isTrue || error("Assertion failed", ...values)),
  time: (label = "default"): void => void startTimes.set(label, performance.now()),
  timeEnd: (label = "default"): void =>
    log(`${label}: ${(performance.now() - Number(startTimes.get(label))).toFixed(3)}ms`),
};
