// Temporary folders and processes. Nothing of either is left, however the command ends.

import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, promises, realpathSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { IS_WINDOWS } from "../terminal.ts";
import { hasCode } from "../usage.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const TOOL_SECONDS = 120;
const KEPT_TOOL_MESSAGE = 100_000;
/** Windows holds on to a folder for a moment after its process has ended. */
const REMOVAL = { recursive: true, force: true, maxRetries: 10 };
const running = new Set<ChildProcess>();

// A program has a process group of its own, which the terminal's signals do not reach.
for (const signal of SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));

export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "dice-and-lines-")));
  // Never rmSync, which aborts Node 23 to 24.13 on Windows if the path has Hangul.
  const onExit = (): void => {
    running.forEach(kill);
    const removal = `fs.promises.rm(process.argv[1], ${JSON.stringify(REMOVAL)})`;
    spawnSync(process.execPath, ["-e", removal, folder], { stdio: "inherit" });
  };
  process.on("exit", onExit);
  return work(folder).finally(async () => {
    running.forEach(kill);
    await promises.rm(folder, REMOVAL).catch((error: Error) => console.error(error.message));
    process.off("exit", onExit);
  });
}

/** Rejects if the process cannot start. When it ends, so does whatever it started. */
export async function start([command, ...args]: string[], options: SpawnOptions): Promise<ChildProcess> {
  // With FORCE_COLOR, Node would print an answer in colour.
  const env = { ...process.env, ...options.env, FORCE_COLOR: undefined };
  const child = spawn(command, args, { ...options, env, detached: !IS_WINDOWS });
  if (child.pid) running.add(child);
  child.once("exit", () => {
    running.delete(child);
    // Windows may give the number of an ended process to another at once.
    if (!IS_WINDOWS) kill(child);
  });
  await once(child, "spawn");
  return child;
}

/** Ends a process and whatever it started. */
export function kill({ pid }: ChildProcess): void {
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
    else if (pid) process.kill(-pid, "SIGKILL");
  } catch (error) {
    // The whole group has ended already. macOS says EPERM of one whose members wait to be collected.
    if (!hasCode(error, "ESRCH", "EPERM")) throw error;
  }
}

export type ToolResult = { isFine: boolean; message: string; whyNotStarted?: Error };

/** Runs a compiler or the like, and gives all that it printed. */
export async function callTool(command: string[], options?: SpawnOptions): Promise<ToolResult> {
  const child = await start(command, { ...options, stdio: ["ignore", "pipe", "pipe"] }).catch(
    (error: Error) => error,
  );
  if (child instanceof Error) return { isFine: false, message: "", whyNotStarted: child };
  let message = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (piece) => {
      if (message.length < KEPT_TOOL_MESSAGE) message += piece;
    });
  }
  const timer = setTimeout(() => kill(child), TOOL_SECONDS * 1000);
  const [status] = await once(child, "close");
  clearTimeout(timer);
  return { isFine: status === 0, message };
}
