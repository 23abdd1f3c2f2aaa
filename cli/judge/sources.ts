// Finds and reads source files.

import { isUtf8 } from "node:buffer";
import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import type { Language } from "@dice-and-lines/core/problems";
import { decodeText, quoted } from "@dice-and-lines/core/text";
import { refusal, UsageError } from "../usage.ts";

const ENDINGS: Record<string, Language> = {
  ".c": "c",
  ".cpp": "cpp",
  ".cc": "cpp",
  ".cxx": "cpp",
  ".java": "java",
  ".py": "python",
  ".js": "javascript",
  ".cjs": "javascript",
  ".mjs": "javascript",
};

export function languageOf(path: string): Language | undefined {
  return ENDINGS[extname(path).toLowerCase()];
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The source files that the operands name. One that is missing stays in the list, to be reported in its turn. */
export function findSources(operands: string[]): string[] {
  const found = operands.flatMap((operand) => {
    const paths = isFolder(operand) ? sourcesIn(operand) : matching(operand).filter(languageOf);
    if (paths.length > 0) return paths;
    const [name, endings] = [quoted(operand), Object.keys(ENDINGS).join(" ")];
    throw new UsageError({
      en: `${name} is not a source file (${endings}) or a folder that holds one. To run a command, put -- before it.`,
      ko: `소스 파일(${endings})을 찾을 수 없습니다: ${name}. 실행 명령이라면 앞에 --를 붙여 주세요.`,
    });
  });
  return [...new Set(found)];
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort(new Intl.Collator("en", { numeric: true }).compare);
  } catch (error) {
    throw refusal({ en: `Cannot read ${folder}`, ko: `${folder} 폴더를 읽을 수 없습니다` }, error);
  }
}

function sourcesIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .map((name) => join(folder, name))
    .flatMap((path) => {
      if (isFolder(path)) return lstatSync(path).isSymbolicLink() ? [] : sourcesIn(path);
      // This command may be a single file among the programs.
      return languageOf(path) && resolve(path) !== process.argv[1] ? [path] : [];
    });
}

/** No shell on Windows expands `*.py`. */
function matching(pattern: string): string[] {
  if (!basename(pattern).includes("*") || existsSync(pattern)) return [pattern];
  const parts = basename(pattern).replace(/[^\p{L}\p{N}_*]/gu, "\\$&");
  const wanted = new RegExp(`^${parts.replaceAll("*", ".*")}$`, "i");
  const folder = dirname(pattern);
  return namesIn(folder).flatMap((name) => (wanted.test(name) ? [join(folder, name)] : []));
}

/** Editors on Korean Windows often save as CP949. */
export function readSource(path: string): string {
  const bytes = readFileSync(path);
  const isUnicode = isUtf8(bytes) || bytes[0] >= 0xfe;
  return isUnicode ? decodeText(bytes) : new TextDecoder("euc-kr").decode(bytes);
}
