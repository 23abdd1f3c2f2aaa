// Text for a terminal: what it may show, and commands that can be pasted back into it.

import { basename, delimiter, dirname, join, relative, resolve } from "node:path";
import { cutToWidth } from "@dice-and-lines/core/text";

export const IS_WINDOWS = process.platform === "win32";
const NAME = "dice-and-lines";

/** Without the control characters that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/(?![\t\n])\p{Cc}/gu, "");
}

/** Words as one line that sh and PowerShell both read back as those words. */
export function commandLine(words: string[]): string {
  return words
    .map((word) => {
      // A backslash is plain on Windows, where paths are full of them.
      const probe = IS_WINDOWS ? word.replace(/\\(?!$)/g, "/") : word;
      if (/^(-[\w-]*|[\p{L}\p{N}_./][\p{L}\p{N}_./:+-]*)$/u.test(probe)) return word;
      if (!/[$`"“”„\\!%]/.test(probe)) return `"${word}"`;
      return `'${IS_WINDOWS ? word.replace(/['‘’‚‛]/g, "$&$&") : word.replaceAll("'", "'\\''")}'`;
    })
    .join(" ");
}

/** A path that no command mistakes for an option. */
export function asOperand(path: string): string {
  return path.startsWith("-") ? `./${path}` : path;
}

/** The words that start this command again: its name if it is installed for good, or else its file. */
export function ownCommand(): string[] {
  const script = process.argv[1];
  const isInstalledIn = (folder: string): boolean =>
    script === join(folder, NAME) ||
    (IS_WINDOWS && script.startsWith(join(folder, "node_modules", NAME, "dist")));
  // npm puts a project's .bin folder on the path only while it runs something.
  const isOnPath = process.env.PATH?.split(delimiter).some((folder) => isInstalledIn(resolve(folder)));
  if (isOnPath && basename(dirname(script)) !== ".bin") return [NAME];
  const near = relative(".", script);
  return ["node", near.startsWith("..") ? script : asOperand(near)];
}

/** On a terminal, shows one line in place of the last. An empty line erases it. */
export function showProgress(line: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  // A line that wrapped could not be erased.
  stderr.write(cutToWidth(line, (stderr.columns || 80) - 1));
  stderr.clearLine(1);
}
