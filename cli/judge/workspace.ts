// The temporary folder. Neither it nor any process is left, however the command ends.

import { existsSync, mkdtempSync, promises, readdirSync, realpathSync, rmdirSync, unlinkSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { killAll } from "./processes.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
/** Windows holds on to a folder for a moment after its process has ended. */
const MAX_RETRIES = 10;
const RETRY_AFTER_MS = 100;

// A program has a process group of its own, which the terminal's signals do not reach.
for (const signal of SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));

export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "dice-and-lines-")));
  const onExit = (): void => {
    killAll();
    removeAtExit(folder);
  };
  process.on("exit", onExit);
  try {
    return await work(folder);
  } finally {
    killAll();
    await remove(folder).catch((error: Error) => console.error(error.message));
    process.off("exit", onExit);
  }
}

export function remove(path: string): Promise<void> {
  return promises.rm(path, { recursive: true, force: true, maxRetries: MAX_RETRIES });
}

/** Nothing can be awaited any more. A helper process will not do either: a second Ctrl+C would end it. */
function removeAtExit(folder: string): void {
  for (let retries = 0; ; retries++) {
    try {
      removeNow(folder);
      return;
    } catch (error) {
      if (!existsSync(folder)) return;
      if (retries === MAX_RETRIES) {
        console.error((error as Error).message);
        return;
      }
      sleep(RETRY_AFTER_MS);
    }
  }
}

/** Not rmSync, which aborts Node 23 to 24.13 on Windows if the path has Hangul. */
function removeNow(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) removeNow(path);
    else unlinkSync(path);
  }
  rmdirSync(folder);
}

function sleep(milliseconds: number): void {
  const neverChanged = new Int32Array(new SharedArrayBuffer(4));
  Atomics.wait(neverChanged, 0, 0, milliseconds);
}
