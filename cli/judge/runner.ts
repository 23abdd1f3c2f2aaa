// Runs a program on one input.

import type { ChildProcess, SpawnOptions } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { MAX_OUTPUT, type Run, type Runner, type RunRequest } from "@dice-and-lines/judge";
import { IS_WINDOWS } from "../terminal.ts";
import { cannotRun, howItEnded, onlyWaited, whyNotStarted } from "./endings.ts";
import { startMeter } from "./meter.ts";
import { kill, start } from "./workspace.ts";

const WATCH_EVERY_MS = 10;
const LONG_AGO = new Date(2000, 0);
/** A run only waits if it gets less than this share of a core, for its whole time limit or these seconds. */
const WAITING = { share: 1 / 25, seconds: 5 };

/** It runs in an empty folder of its own, unless the options name another. */
export function runnerFor(command: string[], folder: string, options?: SpawnOptions): Runner {
  const freeLanes: string[] = [];

  return async (input, request) => {
    // Runs that go side by side have files of their own.
    const lane = freeLanes.pop() ?? fs.mkdtempSync(join(folder, "run-"));
    // All three streams are files, as on a judge. Node's pipes are sockets, which a program can neither map
    // nor open as /dev/stdin or /dev/stdout.
    const paths = ["stdin", "stdout", "stderr"].map((name) => `${lane}-${name}`);
    for (const [stream, path] of paths.entries()) fs.writeFileSync(path, stream === 0 ? input : "");
    fs.utimesSync(paths[0], LONG_AGO, new Date());
    const stdio = paths.map((path, stream) => fs.openSync(path, stream === 0 ? "r" : "a+"));
    try {
      const child = await start(command, { stdio, cwd: lane, ...options }).catch((error: Error) => error);
      if (child instanceof Error) return cannotRun(whyNotStarted(command[0], child));
      return { ...(await watch(child, stdio, paths[2], request)), hasRead: wasRead(stdio[0], input.length) };
    } finally {
      for (const file of stdio) fs.closeSync(file);
      freeLanes.push(lane);
    }
  };
}

async function watch(
  child: ChildProcess,
  [, stdout, stderr]: number[],
  stderrPath: string,
  { seconds: limit, megabytes = Number.POSITIVE_INFINITY, signal }: RunRequest,
): Promise<Run> {
  const meter = startMeter(Number(child.pid));
  const patience = Math.max(limit, WAITING.seconds);
  const isFlooded = (file: number): boolean => fs.fstatSync(file).size > MAX_OUTPUT;
  let progress = { seconds: 0, waited: 0 };
  let stopped: Pick<Run, "ending" | "reason"> | undefined;
  let earlierErrors = "";
  const stop = (ending: Run["ending"], reason?: Run["reason"]): void => {
    if (!stopped) kill(child);
    stopped ??= { ending, reason };
  };

  const watcher = setInterval(() => {
    const seconds = meter.seconds();
    // Counted in turns and not by the clock, which runs on while the whole command is suspended.
    if (!meter.wantsCore) progress.waited += WATCH_EVERY_MS / 1000;
    if (seconds - progress.seconds > patience * WAITING.share) progress = { seconds, waited: 0 };
    if (seconds > limit || signal?.aborted) stop("timed-out");
    if (progress.waited > patience) stop("timed-out", onlyWaited(patience));
    if ((meter.memoryMB ?? 0) > megabytes) stop("out-of-memory");
    if (isFlooded(stdout)) stop("flooded");
    // Debugging output may be any length, but must not fill the disk.
    if (isFlooded(stderr)) {
      earlierErrors = endOf(stderr);
      // By name, because Windows does not truncate a file through a handle that appends.
      fs.truncateSync(stderrPath);
    }
  }, WATCH_EVERY_MS);
  const [status, endedBy] = await once(child, "exit");
  clearInterval(watcher);
  meter.stop();

  if (isFlooded(stdout)) stopped = { ending: "flooded" };
  if (status !== 0) stopped ??= { ending: "crashed", reason: howItEnded(status, endedBy) };
  return {
    ...(stopped ?? { ending: "finished" }),
    output: read(stdout, 0),
    errorOutput: earlierErrors + endOf(stderr),
    seconds: meter.seconds(),
    memoryMB: meter.memoryMB,
  };
}

/** Reading moves the position that the program shares with us. Mapping or reopening the file updates its time. */
function wasRead(stdin: number, length: number): boolean {
  // On Windows a virus scanner may be what touched it.
  const isTouched = !IS_WINDOWS && fs.fstatSync(stdin).atimeMs > LONG_AGO.getTime();
  return isTouched || fs.readSync(stdin, Buffer.alloc(length)) < length;
}

const endOf = (file: number): string => read(file, Math.max(0, fs.fstatSync(file).size - MAX_OUTPUT / 4));

function read(file: number, position: number): string {
  const bytes = Buffer.alloc(Math.min(fs.fstatSync(file).size - position, MAX_OUTPUT));
  fs.readSync(file, bytes, { position });
  return bytes.toString();
}
