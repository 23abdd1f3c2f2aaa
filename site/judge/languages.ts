// Tells a program's language from its text.

import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { type Language, type LRLanguage, StreamLanguage } from "@codemirror/language";
import { cpp, java } from "@codemirror/legacy-modes/mode/clike";

export interface SourceLanguage {
  name: string;
  /** What follows the problem on the command's line. */
  operand: string;
  syntax: Language;
  /** Set for the languages that the page runs. */
  runsAs?: "python" | "javascript";
}

const RUNNABLE: Record<string, SourceLanguage> = {
  python: { name: "Python", operand: "main.py", syntax: pythonLanguage, runsAs: "python" },
  javascript: { name: "JavaScript", operand: "main.js", syntax: javascriptLanguage, runsAs: "javascript" },
};

const [LIKE_C, LIKE_JAVA] = [cpp, java].map((mode) => StreamLanguage.define(mode));
const UNKNOWN: SourceLanguage = { name: "", operand: "main.cpp", syntax: pythonLanguage };
const SHORTEST_SOLUTION = 80;

/** One sign is enough for these, since no Python or JavaScript has it. The first that fits is taken. */
const FOREIGN: [name: string, operand: string, sign: RegExp][] = [
  ["Kotlin", "java -jar main.jar", /^[ \t]*fun main\b/m],
  ["Rust", "./main", /^[ \t]*fn main\b/m],
  ["Go", "./main", /^[ \t]*func main\b/m],
  ["C#", "./main", /^[ \t]*using System\b|\bstatic \w+ Main\b/m],
  ["Swift", "./main", /^[ \t]*import Foundation\b|\breadLine\(\)!(?!=)/m],
  [
    "Java",
    "Main.java",
    /\bstatic\s+(\w+\s+)?void\s+main\b|\bimport javax?\.|\bSystem\.out\.|\bpublic class /,
  ],
  ["C++", "main.cpp", /\busing namespace\b|\bstd::[a-z]|^[ \t]*#\s*include\s*<(\w+|bits\/.*)>/m],
  ["C", "main.c", /^[ \t]*#\s*include\s*<|\b(int|void)\s+main\s*\([^)]*\)\s*\{/m],
  ["", "./main", /\bgets\.(to_i|split|chomp)\b|<\?php|^object \w+.*\{/m],
];

/** They may hold anything, such as the same solution in another language. */
const COMMENTS_AND_STRINGS =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|\/\*[\s\S]*?\*\/|`[^`]*`|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|\/\/.*|#(?!\s*include\s*<).*/g;
const PYTHON =
  /^[ \t]*(def|elif|from \S+ import|import [\w., ]+$)|\b(print|input|range|len|int|open)\(|\b(sys|os)\.std|\b(lambda|True|False|None)\b/gm;
const JAVASCRIPT =
  /\b(const|let|var|function)\b\s*[\w$[{(]|\b(console|process|Math)\.|\brequire\(|=>|===|\)\s*\{|\bfrom\s*""|\bthrow\b|\bfor\s*\([^)]*;|\bwhile\s*\(.*\);/g;

export function guessLanguage(source: string): SourceLanguage {
  const code = source.replace(COMMENTS_AND_STRINGS, (text) => (/^["'`]/.test(text) ? '""' : ""));
  const [name = "", operand] = FOREIGN.find(([, , sign]) => sign.test(code)) ?? [];
  if (operand) return { name, operand, syntax: /^(Java|Kotlin|C#)$/.test(name) ? LIKE_JAVA : LIKE_C };
  const [python, javascript] = [PYTHON, JAVASCRIPT].map((signs) => code.match(signs)?.length ?? 0);
  if (python + javascript === 0) return UNKNOWN;
  return javascript > python ? RUNNABLE.javascript : RUNNABLE.python;
}

/** The menu overrules the guess, unless the source does not parse as the menu says and could be what it seems. */
export function languageOf(source: string, chosen: string): SourceLanguage {
  const guess = guessLanguage(source);
  const wanted = RUNNABLE[chosen] ?? (guess === UNKNOWN ? RUNNABLE.python : guess);
  const isFragment = guess === UNKNOWN && source.length < SHORTEST_SOLUTION;
  if (wanted === guess || isFragment || parses(source, wanted)) return wanted;
  return guess.runsAs && !parses(source, guess) ? wanted : guess;
}

function parses(source: string, { syntax }: SourceLanguage): boolean {
  try {
    return Boolean((syntax as LRLanguage).parser.configure({ strict: true }).parse(source));
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
}
