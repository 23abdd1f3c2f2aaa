// What the languages share: their folder, their compilers' messages, and the large stack of the original judge.

import { spawnSync } from "node:child_process";
import type { Wording } from "@dice-and-lines/core/text";
import type { Program, Remark } from "@dice-and-lines/judge";
import { IS_WINDOWS } from "../../terminal.ts";
import type { ToolResult } from "../workspace.ts";

export interface Source {
  text: string;
  megabytes: number;
  /** Empty, and removed afterwards. */
  folder: string;
  /** Puts a file in the folder, and gives its path. */
  write(name: string, content: string): string;
}

export interface Built extends Pick<Program, "run" | "warnings" | "runChecked"> {
  /** The name of the source's copy in the folder. */
  file: string;
  /** What the original judge would require. */
  notes?: (Wording | false)[];
  /** How a crash says that there was no more memory. */
  outOfMemory?: RegExp;
  /** How it says that there was no more stack, where the original judge has more. */
  outOfStack?: RegExp;
}

export type Toolchain = (source: Source) => Promise<Built>;

/** If no version builds, the result is that of the one at `shown`. */
export async function firstThatBuilds<Version>(
  versions: Version[],
  build: (version: Version) => Promise<ToolResult>,
  shown = 0,
): Promise<ToolResult & { version: Version }> {
  const results = [];
  for (const version of versions) {
    results.unshift({ ...(await build(version)), version });
    if (results[0].isFine) return results[0];
  }
  return results.reverse()[shown];
}

export const needsVersion = (needed: string, usual: string): Wording => ({
  en: `It compiles as ${needed} but not as ${usual}, so choose ${needed} on the original judge.`,
  ko: `${usual}에서는 컴파일되지 않고 ${needed}에서는 됩니다. 제출할 때 ${needed} 언어를 고르세요.`,
});

/** A compiler's warnings about this file that `isBug` matches. */
export function warningsIn({ message }: ToolResult, file: string, isBug: RegExp): Remark[] {
  return [...message.matchAll(/^(\S+?):(\d+):(?:\d+:)? warning: (.*)/gm)]
    .filter(([, name, , text]) => name === file && isBug.test(text))
    .map(([, , line, text]) => ({ text, line: Number(line) }));
}

const mostStack = IS_WINDOWS ? 0 : Number(spawnSync("/bin/sh", ["-c", "ulimit -H -s"]).stdout);
export const STACK_KILOBYTES = Math.min(mostStack || Number.POSITIVE_INFINITY, 512 * 1024);
/** Comes before a command, to give it that stack. On Windows each executable fixes its own. */
export const LARGE_STACK = IS_WINDOWS
  ? []
  : ["/bin/sh", "-c", `ulimit -s ${STACK_KILOBYTES}; exec "$@"`, "sh"];
