import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import type { Language } from "@dice-and-lines/core/problems";
import { quoted } from "@dice-and-lines/core/text";
import { UsageError } from "../usage.ts";

const ENDINGS: Record<Language, string[]> = {
  c: [".c"],
  cpp: [".cpp", ".cc", ".cxx"],
  java: [".java"],
  python: [".py"],
  javascript: [".js", ".cjs", ".mjs"],
};

export function languageOf(path: string): Language | undefined {
  const ending = extname(path).toLowerCase();
  return (Object.keys(ENDINGS) as Language[]).find((language) => ENDINGS[language].includes(ending));
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The files that the operands name. One that is missing stays in the list, to be reported in its turn. */
export function findFiles(operands: string[]): string[] {
  const found = operands.flatMap((operand) => {
    const paths = isFolder(operand) ? filesIn(operand) : matching(operand);
    if (paths.some(languageOf) || (paths.length > 0 && isFolder(operand))) return paths;
    const [name, endings] = [quoted(operand), Object.values(ENDINGS).flat().join(" ")];
    throw new UsageError({
      en: `${name} is not a source file (${endings}) or a folder that holds one. To run a command, put -- before it.`,
      ko: `소스 파일(${endings})을 찾을 수 없습니다: ${name}. 실행 명령이라면 앞에 --를 붙여 주세요.`,
    });
  });
  // This command may be a single file among the programs.
  return [...new Set(found)].filter((path) => resolve(path) !== process.argv[1]);
}

const namesIn = (folder: string): string[] =>
  readdirSync(folder).sort(new Intl.Collator("en", { numeric: true }).compare);

function filesIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .map((name) => join(folder, name))
    .flatMap((path) => (lstatSync(path).isDirectory() ? filesIn(path) : [path]));
}

/** No shell on Windows expands `*.py`. */
function matching(pattern: string): string[] {
  if (!basename(pattern).includes("*") || existsSync(pattern)) return [pattern];
  const parts = basename(pattern).replace(/[^\p{L}\p{N}_*]/gu, "\\$&");
  const wanted = new RegExp(`^${parts.replaceAll("*", ".*")}$`, "i");
  const folder = dirname(pattern);
  return namesIn(folder).flatMap((name) => (wanted.test(name) ? [join(folder, name)] : []));
}
