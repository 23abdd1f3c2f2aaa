// Tells the judge's own arguments from those of a command, also where PowerShell has removed the `--`.

import { parse } from "../arguments.ts";
import { isFolder, languageOf } from "./sources.ts";

export const OPTIONS = {
  input: "string",
  seed: "string",
  timeout: "string",
  json: "boolean",
  lang: "string",
} as const;

/** Students' projects often have a folder with such a name. */
const RUNTIMES = ["py", "python", "python3", "pypy", "pypy3", "java", "node"];

export function splitOffCommand(args: string[]): { own: string[]; command?: string[] } {
  const { tokens } = parse(args, OPTIONS);
  const [_problem, first, second] = tokens.filter((token) => token.kind === "positional");
  const divider = tokens.find((token) => token.kind === "option-terminator");
  // A `--` that comes after the command has begun is the command's own.
  if (divider && (!first || divider.index < first.index)) {
    return { own: args.slice(0, divider.index), command: args.slice(divider.index + 1) };
  }
  if (!first || !beginsCommand(first.value, second?.value)) return { own: args };

  // The judge's options may also come last.
  const lastOfCommand = tokens.findLastIndex(
    (token) => token.kind !== "option" || !Object.hasOwn(OPTIONS, token.name),
  );
  const end = tokens[lastOfCommand + 1]?.index ?? args.length;
  return { own: [...args.slice(0, first.index), ...args.slice(end)], command: args.slice(first.index, end) };
}

function beginsCommand(word: string, next?: string): boolean {
  if (languageOf(word)) return false;
  if (!isFolder(word)) return true;
  return RUNTIMES.includes(word) && next !== undefined && !isFolder(next);
}
