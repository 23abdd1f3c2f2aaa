// Runs the user's program on one input, and leaves nothing of it behind.

import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { UsageError } from "../arguments.ts";

/** An answer is a few bytes long. A program that passes this is stopped. */
const MAX_OUTPUT = 2 ** 20;
const KEPT_ERROR_OUTPUT = 2000;
/** How long to wait for the pipes to close once the program is gone, in case it handed them on. */
const PIPE_GRACE_MS = 500;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

export interface Run {
  ending: "finished" | "crashed" | "timed-out" | "flooded";
  /** Such as "exit status 3" or "signal SIGSEGV". */
  exit: string;
  output: string;
  /** The end of its standard error. */
  errorOutput: string;
  seconds: number;
}

export type Program = (input: string, timeoutSeconds: number) => Promise<Run>;

export function programFor([command, ...args]: string[]): Program {
  const folder = mkdtempSync(join(tmpdir(), "dice-and-lines-"));
  const inputPath = join(folder, "input.txt");
  let running: ChildProcess | undefined;

  process.on("exit", () => {
    if (running) kill(running);
    rmSync(folder, { recursive: true, force: true });
  });
  // The program has a process group of its own, which the terminal's signals do not reach.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }

  return async (input, timeoutSeconds) => {
    // Standard input is a file, as on a judge: mmap and opening /dev/stdin do not work on Node's pipes.
    writeFileSync(inputPath, input);
    const stdin = openSync(inputPath, "r");
    try {
      running = spawn(command, args, { stdio: [stdin, "pipe", "pipe"], detached: HAS_PROCESS_GROUPS });
      return await watch(running, timeoutSeconds);
    } catch (error) {
      throw new UsageError(
        `Cannot start ${command}: ${(error as Error).message}. Give the program and its arguments as separate words; no shell reads them.`,
      );
    } finally {
      running = undefined;
      closeSync(stdin);
    }
  };
}

function watch(child: ChildProcess, timeoutSeconds: number): Promise<Run> {
  const started = performance.now();
  const run: Run = { ending: "finished", exit: "", output: "", errorOutput: "", seconds: 0 };
  const stop = (ending: Run["ending"]): void => {
    if (run.ending === "finished") run.ending = ending;
    kill(child);
  };
  let timer = setTimeout(() => stop("timed-out"), timeoutSeconds * 1000);

  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    if (run.output.length > MAX_OUTPUT) stop("flooded");
    else run.output += text;
  });
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    run.errorOutput = (run.errorOutput + text).slice(-KEPT_ERROR_OUTPUT);
  });
  child.on("exit", (status, signal) => {
    run.seconds = (performance.now() - started) / 1000;
    run.exit = signal ? `signal ${signal}` : `exit status ${status}`;
    stop(status === 0 ? "finished" : "crashed");
    clearTimeout(timer);
    timer = setTimeout(() => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    }, PIPE_GRACE_MS);
  });

  return new Promise<Run>((resolve, reject) => {
    child.on("error", reject).on("close", () => resolve(run));
  }).finally(() => clearTimeout(timer));
}

/** Ends the program and whatever it started. */
function kill(child: ChildProcess): void {
  try {
    if (HAS_PROCESS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill("SIGKILL");
  } catch {
    // The whole group has ended already.
  }
}
