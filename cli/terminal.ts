// Text for a terminal: what it may show, and commands that can be pasted back into it.

import { basename, delimiter, dirname, relative, resolve } from "node:path";
import { cutToWidth } from "@dice-and-lines/core/text";

export const IS_WINDOWS = process.platform === "win32";
const NAME = "dice-and-lines";
const USUAL_COLUMNS = 80;

const CONTROL_BUT_TAB_OR_NEWLINE = /(?![\t\n])\p{Cc}/gu;
const PLAIN_OPTION = /^-[\w-]*$/;
const PLAIN_WORD = /^[\p{L}\p{N}_./][\p{L}\p{N}_./:+-]*$/u;
const SPECIAL_IN_DOUBLE_QUOTES = /[$`"“”„\\!%]/;
const BACKSLASH_WITHIN = /\\(?!$)/g;
/** PowerShell takes curly quotes for straight ones. */
const SINGLE_QUOTE = /['‘’‚‛]/g;

/** Without the control characters that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(CONTROL_BUT_TAB_OR_NEWLINE, "");
}

/** Words as one line that sh and PowerShell both read back as those words. */
export function commandLine(words: string[]): string {
  return words.map(quotedForShell).join(" ");
}

function quotedForShell(word: string): string {
  // On Windows, where paths are full of them, a backslash is as plain as a slash.
  const asSeen = IS_WINDOWS ? word.replace(BACKSLASH_WITHIN, "/") : word;
  if (PLAIN_OPTION.test(asSeen) || PLAIN_WORD.test(asSeen)) return word;
  if (!SPECIAL_IN_DOUBLE_QUOTES.test(asSeen)) return `"${word}"`;
  if (IS_WINDOWS) return `'${word.replace(SINGLE_QUOTE, (quote) => quote + quote)}'`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** A path that no command mistakes for an option. */
export function asOperand(path: string): string {
  return path.startsWith("-") ? `./${path}` : path;
}

/** The words that start this command again: its name if it is installed for good, or else its file. */
export function ownCommand(): string[] {
  const script = process.argv[1];
  if (isInstalled(script)) return [NAME];
  const near = relative(".", script);
  return ["node", near.startsWith("..") ? script : asOperand(near)];
}

function isInstalled(script: string): boolean {
  // npm puts a project's .bin folder on the path only while it runs something.
  if (basename(dirname(script)) === ".bin") return false;
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.some((folder) => {
    // On Windows, what is on the path only starts the script in the package beside it.
    const isInPackage = IS_WINDOWS && script.startsWith(resolve(folder, "node_modules", NAME, "dist"));
    return isInPackage || script === resolve(folder, NAME);
  });
}

/** On a terminal, shows one line in place of the last. An empty line erases it. */
export function showProgress(line: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  // A line that wrapped could not be erased.
  stderr.write(cutToWidth(line, (stderr.columns || USUAL_COLUMNS) - 1));
  stderr.clearLine(1);
}
