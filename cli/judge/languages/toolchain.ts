// What the languages share: calling the user's tools, and the large stack of the original judge.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import type { Allowance } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import type { Run } from "@dice-and-lines/judge";
import { IS_WINDOWS } from "../../terminal.ts";
import { cannotRun } from "../endings.ts";
import type { Launch } from "../runner.ts";
import { kill, start } from "../workspace.ts";

export interface Source {
  text: string;
  /** Empty, and removed afterwards. */
  folder: string;
  allowance: Allowance;
}

export interface Built {
  /** The name of the source's copy in the folder. */
  file: string;
  /** How to run it, or the run that says why that cannot be done. */
  launch: Launch | Run;
  /** What the original judge would require. */
  notes?: Wording[];
  /** How the language's runtime says that it could get no more memory. */
  outOfMemory?: RegExp;
}

export type Toolchain = (source: Source) => Promise<Built>;

const TOOL_SECONDS = 120;
/** The first errors are the ones that matter. */
const KEPT_MESSAGE = 4000;

/** Runs a compiler or the like in the folder. Nothing if it is not installed. */
export async function callTool(
  command: string[],
  folder: string,
  extraEnv?: NodeJS.ProcessEnv,
): Promise<{ isFine: boolean; message: string } | undefined> {
  const env = { ...process.env, ...extraEnv };
  const child = await start(command, { cwd: folder, env, stdio: ["ignore", "pipe", "pipe"] }).catch(() => {});
  if (!child) return undefined;
  let message = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (piece) => {
      message = (message + piece).slice(0, KEPT_MESSAGE);
    });
  }
  const timer = setTimeout(() => kill(child), TOOL_SECONDS * 1000);
  const [status] = await once(child, "close");
  clearTimeout(timer);
  return { isFine: status === 0, message };
}

export function notInstalled(tool: string): Run {
  return cannotRun({
    en: `${tool} is not installed, or not on the PATH. Install it, or give the command that runs your program.`,
    ko: `${tool} 프로그램이 설치되어 있지 않거나 PATH에 없습니다. 설치하거나, 내 프로그램을 실행하는 명령을 직접 써 주세요.`,
  });
}

export function notCompiled(message: string): Run {
  return cannotRun({ en: "It does not compile.", ko: "컴파일 에러입니다." }, message);
}

export const STACK_KILOBYTES = 512 * 1024;

/** The command with as large a stack as the system gives. On Windows each executable fixes its own. */
export function withLargeStack(commandFor: (kilobytes?: number) => string[]): string[] {
  if (IS_WINDOWS) return commandFor();
  const most = Number(spawnSync("/bin/sh", ["-c", "ulimit -H -s"], { encoding: "utf8" }).stdout);
  const kilobytes = Math.min(most || STACK_KILOBYTES, STACK_KILOBYTES);
  return ["/bin/sh", "-c", `ulimit -s ${kilobytes}; exec "$@"`, "sh", ...commandFor(kilobytes)];
}
