// Makes a source file or a command into a program that the judge can run.

import { existsSync, mkdtempSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import type { Problem } from "@dice-and-lines/core/problems";
import { allowancesOf, type Language } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import type { Program, Run } from "@dice-and-lines/judge";
import { asOperand, commandLine } from "../terminal.ts";
import { refusal } from "../usage.ts";
import { cannotRun } from "./endings.ts";
import { java } from "./languages/java.ts";
import { javascript } from "./languages/javascript.ts";
import { c, cpp } from "./languages/native.ts";
import { python } from "./languages/python.ts";
import type { Source, Toolchain } from "./languages/toolchain.ts";
import { runnerFor } from "./runner.ts";
import { isFolder, languageOf, readSource } from "./sources.ts";

const TOOLCHAINS: Record<Language, Toolchain> = { c, cpp, java, python, javascript };

/** A program as the user named it. */
export interface Entry {
  label: string;
  /** For the name of a saved input. */
  shortName: string;
  /** The words that name it to `judge`. */
  words: string[];
  prepare(problem: Problem, folder: string): Promise<Program & { notes?: Wording[] }>;
}

export function commandEntry(command: string[]): Entry {
  const file = command.find((word) => languageOf(word) && existsSync(word) && !isFolder(word));
  const isJava = parse(command[0]).name === "java";
  return {
    label: commandLine(command),
    shortName: parse(file ?? (isJava ? command[command.length - 1] : command[0])).name,
    words: ["--", ...command],
    prepare: async (_, folder) => {
      const source = file === undefined ? undefined : tryToRead(file);
      return { run: runnerFor({ command }, folder), source: typeof source === "string" ? source : undefined };
    },
  };
}

export function sourceEntry(path: string, isOneOfMany: boolean): Entry {
  const { dir, name } = parse(path);
  return {
    label: path,
    // In a class, every file may be Main.java in a folder with the student's name.
    shortName: isOneOfMany && /^main$/i.test(name) ? `${basename(dir)}-${name}` : name,
    words: [asOperand(path)],
    prepare: (problem, folder) => build(path, problem, folder),
  };
}

function tryToRead(path: string): string | Run {
  try {
    return readSource(path);
  } catch (error) {
    return cannotRun(
      refusal({ en: `Cannot read ${path}`, ko: `${path} 파일을 읽을 수 없습니다` }, error).wording,
    );
  }
}

async function build(path: string, problem: Problem, folder: string): ReturnType<Entry["prepare"]> {
  const language = languageOf(path);
  const source = tryToRead(path);
  if (typeof source !== "string") return { language, run: async () => source };
  if (!language) throw new TypeError(`${path} is not a source file.`);

  const allowance = allowancesOf(problem)[language];
  const program = await buildText(path, language, { text: source, folder, allowance });
  const withSource: Program["withSource"] = async (text) =>
    (await buildText(path, language, { text, folder: mkdtempSync(join(folder, "other-")), allowance })).run;
  const isScript = language === "python" || language === "javascript";
  return { ...program, language, source, fileName: path, withSource: isScript ? withSource : undefined };
}

async function buildText(path: string, language: Language, source: Source): ReturnType<Entry["prepare"]> {
  const { folder } = source;
  const { file, launch, notes, outOfMemory } = await TOOLCHAINS[language](source);
  const runCopy = "command" in launch ? runnerFor({ ...launch, isApart: true }, folder) : async () => launch;
  // Messages name the user's file, not its copy.
  const copy = join(folder, file);
  const renamed = (message: string): string =>
    message
      .replaceAll(pathToFileURL(copy).href, file)
      .replaceAll(copy, file)
      .replaceAll(file, () => path);

  const run: Program["run"] = async (input, request) => {
    const result = await runCopy(input, request);
    const isOutOfMemory = result.ending === "crashed" && outOfMemory?.test(result.errorOutput);
    return {
      ...result,
      ...(isOutOfMemory && { ending: "out-of-memory", reason: undefined }),
      errorOutput: renamed(result.errorOutput),
    };
  };
  return { run, notes };
}
