// Makes a source file or a command into a program that the judge can run.

import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { allowancesOf, type Problem } from "@dice-and-lines/core/problems";
import { decodeSource, type Program, type Run } from "@dice-and-lines/judge";
import { asOperand, commandLine } from "../terminal.ts";
import { cannotRead } from "../usage.ts";
import { cannotRun, smallStack } from "./endings.ts";
import { java } from "./languages/java.ts";
import { javascript } from "./languages/javascript.ts";
import { c, cpp } from "./languages/native.ts";
import { python } from "./languages/python.ts";
import type { Built } from "./languages/toolchain.ts";
import { runnerFor } from "./runner.ts";
import { isFolder, languageOf } from "./sources.ts";

const TOOLCHAINS = { c, cpp, java, python, javascript };
const KEPT_ERROR_OUTPUT = 2000;
/** On fewer rows, only recursion that never ends fills even a small stack. */
const MIN_DEEP_ROWS = 500;

export interface NamedProgram extends Program, Pick<Built, "notes"> {
  label: string;
  /** The words that name it to `judge`. */
  words: string[];
  /** The file that it is known by. */
  path: string;
}

export function commandProgram(command: string[], folder: string): NamedProgram {
  const file = command.find((word) => languageOf(word) && existsSync(word) && !isFolder(word));
  const run = runnerFor(command, folder, { cwd: "." });
  return {
    label: commandLine(command),
    words: ["--", ...command],
    path: file ?? command[0],
    source: file && decodeSource(readFileSync(file)),
    run: async (input, request) => shortened(await run(input, request)),
  };
}

export async function sourceProgram(path: string, problem: Problem, root: string): Promise<NamedProgram> {
  const language = languageOf(path);
  if (!language) throw new TypeError(`${path} is not a source file.`);
  const named = { label: path, words: [asOperand(path)], path, fileName: path, language };
  let source: string;
  try {
    source = decodeSource(readFileSync(path));
  } catch (error) {
    return { ...named, run: async () => cannotRun(cannotRead(path, error).wording) };
  }
  const build = async (text: string): Promise<Built> => {
    const folder = mkdtempSync(join(root, "source-"));
    const write = (name: string, content: string): string => {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    };
    const { megabytes } = allowancesOf(problem)[language];
    return asUsersFile(await TOOLCHAINS[language]({ text, megabytes, folder, write }), folder, path);
  };
  const program: NamedProgram = { ...named, ...(await build(source)), source };
  if (language === "python" || language === "javascript")
    program.withSource = async (text) => (await build(text)).run;
  return program;
}

/** Its messages name the user's file and not the copy, and a crash for lack of room is told from others. */
function asUsersFile(built: Built, folder: string, path: string): Built {
  const { file, outOfMemory, outOfStack } = built;
  const run: Built["run"] = async (input, request) => {
    const result = await built.run(input, request);
    const errorOutput = result.errorOutput
      .replaceAll(pathToFileURL(join(folder, file)).href, file)
      .replaceAll(join(folder, file), file)
      .replaceAll(file, () => path);
    const crash = result.ending === "crashed" ? `${result.reason?.en}\n${errorOutput}` : "";
    const shown = shortened({ ...result, errorOutput });
    const isTooDeep = outOfStack?.test(crash) && request.count >= MIN_DEEP_ROWS;
    if (isTooDeep) return { ...shown, ending: "undecided", reason: smallStack };
    return outOfMemory?.test(crash) ? { ...shown, ending: "out-of-memory", reason: undefined } : shown;
  };
  return { ...built, run };
}

/** Long stack traces would push the error itself out of the part that is kept. */
function shortened(run: Run): Run {
  const errorOutput = run.errorOutput
    .replace(/^( +at .*node:.*| ?\d+: (0x[\da-f]+|[\dA-F]{16}) .*)\r?\n/gm, "")
    .replace(/^((?:[ \t]+at .*\r?\n){8})(?:[ \t]+at .*\r?\n)+/gm, "$1\t...\n");
  return run.ending === "cannot-run" ? run : { ...run, errorOutput: errorOutput.slice(-KEPT_ERROR_OUTPUT) };
}
