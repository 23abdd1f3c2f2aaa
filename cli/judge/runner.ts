// Runs a program on one input.

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { MAX_OUTPUT, type Program, type Run, type RunRequest } from "@dice-and-lines/judge";
import { IS_WINDOWS } from "../terminal.ts";
import { cannotRun, howItEnded, whyNotStarted } from "./endings.ts";
import { watchMemory } from "./memory.ts";
import { kill, start } from "./workspace.ts";

const KEPT_ERROR_OUTPUT = 2000;
const WATCH_EVERY_MS = 10;
const LONG_AGO = new Date(2000, 0);

export interface Launch {
  command: string[];
  env?: NodeJS.ProcessEnv;
  /** Runs in an empty folder, not in the user's. */
  isApart?: boolean;
}

export function runnerFor({ command, env, isApart }: Launch, folder: string): Program["run"] {
  const busy = new Set<number>();

  return async (input, request) => {
    // Runs that go side by side have files of their own.
    let lane = 0;
    while (busy.has(lane)) lane++;
    busy.add(lane);
    const cwd = isApart ? join(folder, `run-${lane}`) : undefined;
    if (cwd) mkdirSync(cwd, { recursive: true });

    // All three streams are files, as on a judge. Node's pipes are sockets, which a program can neither map
    // nor open as /dev/stdin or /dev/stdout.
    const paths = ["stdin", "stdout", "stderr"].map((name) => join(folder, `${name}-${lane}`));
    for (const [stream, path] of paths.entries()) writeFileSync(path, stream === 0 ? input : "");
    utimesSync(paths[0], LONG_AGO, new Date());
    const stdio = paths.map((path, stream) => openSync(path, stream === 0 ? "r" : "a+"));
    try {
      const child = await start(command, { stdio, cwd, env: env && { ...process.env, ...env } }).catch(
        (error: NodeJS.ErrnoException) => error,
      );
      if (child instanceof Error) return cannotRun(whyNotStarted(command[0], child));
      return { ...(await watch(child, stdio, paths[2], request)), hasRead: wasRead(stdio[0], input.length) };
    } finally {
      for (const file of stdio) closeSync(file);
      busy.delete(lane);
    }
  };
}

async function watch(
  child: ChildProcess,
  [, stdout, stderr]: number[],
  stderrPath: string,
  { seconds: limit, megabytes = Number.POSITIVE_INFINITY, signal }: RunRequest,
): Promise<Run> {
  const started = performance.now();
  const elapsed = (): number => (performance.now() - started) / 1000;
  const isFlooded = (file: number): boolean => fstatSync(file).size > MAX_OUTPUT;
  let stoppedAs: Run["ending"] | undefined;
  let memoryMB: number | undefined;
  let earlierErrors = "";
  const stop = (ending: Run["ending"]): void => {
    if (!stoppedAs) kill(child);
    stoppedAs ??= ending;
  };

  const stopWatchingMemory = watchMemory(Number(child.pid), (reading) => {
    memoryMB = Math.max(memoryMB ?? 0, reading);
    if (reading > megabytes) stop("out-of-memory");
  });
  const watcher = setInterval(() => {
    if (elapsed() > limit || signal.aborted) stop("timed-out");
    if (isFlooded(stdout)) stop("flooded");
    // Debugging output may be any length, but must not fill the disk.
    if (isFlooded(stderr)) {
      earlierErrors = errorsIn(stderr);
      // By name, because Windows does not truncate a file through a handle that appends.
      truncateSync(stderrPath);
    }
  }, WATCH_EVERY_MS);
  const [status, endedBy] = await once(child, "exit");
  const seconds = elapsed();
  clearInterval(watcher);
  stopWatchingMemory();

  const ending = isFlooded(stdout) ? "flooded" : (stoppedAs ?? (status === 0 ? "finished" : "crashed"));
  return {
    ending,
    reason: ending === "crashed" ? howItEnded(status, endedBy) : undefined,
    output: read(stdout, 0, ending === "flooded" ? KEPT_ERROR_OUTPUT : MAX_OUTPUT),
    errorOutput: (earlierErrors + errorsIn(stderr)).slice(-KEPT_ERROR_OUTPUT),
    seconds,
    memoryMB,
  };
}

/** Reading moves the position that the program shares with us. Mapping or reopening the file updates its time. */
function wasRead(stdin: number, length: number): boolean {
  // On Windows a virus scanner may be what touched it.
  const isTouched = !IS_WINDOWS && fstatSync(stdin).atimeMs > LONG_AGO.getTime();
  return isTouched || readSync(stdin, Buffer.alloc(length)) < length;
}

/** Shortens stack traces, which would otherwise push the error itself out of the part that is kept. */
function errorsIn(stderr: number): string {
  return read(stderr, Math.max(0, fstatSync(stderr).size - MAX_OUTPUT / 4), MAX_OUTPUT / 4)
    .replace(/^( +at .*node:.*| ?\d+: (0x[\da-f]+|[\dA-F]{16}) .*)\r?\n/gm, "")
    .replace(/^((?:[ \t]+at .*\r?\n){8})(?:[ \t]+at .*\r?\n)+/gm, "$1\t...\n")
    .slice(-KEPT_ERROR_OUTPUT);
}

function read(file: number, position: number, maxBytes: number): string {
  const bytes = Buffer.alloc(Math.min(fstatSync(file).size - position, maxBytes));
  readSync(file, bytes, { position });
  return bytes.toString();
}
