import { compileFunction } from "node:vm";
import { IS_WINDOWS } from "../../terminal.ts";
import { WINDOWS_STATUS } from "../endings.ts";
import { runnerFor } from "../runner.ts";
import { LARGE_STACK, STACK_KILOBYTES, type Toolchain } from "./toolchain.ts";

const JUDGES_STACK_KILOBYTES = 65_536;
/** node.exe has 8 MB. Told of more stack than there is, Node ends in a segmentation fault. */
const STACK = Math.min(JUDGES_STACK_KILOBYTES, Math.floor((IS_WINDOWS ? 8192 : STACK_KILOBYTES) * 0.9));
const AFTER_NODE_16 =
  /(?<=\.)(toSorted|toReversed|toSpliced|with|findLast|findLastIndex)(?=\()|\b(structuredClone|(Object|Map)\.groupBy|Array\.fromAsync|readline\/promises)\b/;

/**
 * Programs choose their input by `process.platform`, and open /dev/stdin, even by a relative path. On every system
 * they must find what they would on the original judge.
 */
const AS_ON_THE_JUDGE = String.raw`const fs = require("node:fs");
Object.defineProperty(process, "platform", { value: "linux" });
const isStdin = (path) => /^[./]*dev\/stdin$/.test(path);
const { readFileSync, openSync, createReadStream } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(isStdin(path) ? 0 : path, ...rest);
fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
fs.createReadStream = (path, ...rest) => (isStdin(path) ? process.stdin : createReadStream(path, ...rest));
`;

function parses(body: string): boolean {
  try {
    return Boolean(compileFunction(body));
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return false;
    throw error;
  }
}

export const javascript: Toolchain = async ({ text, megabytes, folder, write }) => {
  const isScript = parses(text);
  // Node tells `import` from `require` by itself, but misses some ways to `await` at the top level.
  const isModule = !isScript && (/^(#!|import\b)/m.test(text) || parses(`async () => {${text}\n}`));
  const file = isModule ? "main.mjs" : "main.js";
  // With no "type" here, Node looks no further up.
  write("package.json", "{}");
  const flags = ["--no-warnings", `--stack-size=${STACK}`, `--max-old-space-size=${megabytes}`];
  const files = ["--require", write("judge.cjs", AS_ON_THE_JUDGE), write(file, text)];
  const tooNew = isScript ? AFTER_NODE_16.exec(text)?.[0] : "import, export, top-level await";
  const note = {
    en: `The original judge runs a plain script in Node 16.13, where this does not work: ${tooNew}.`,
    ko: `원래 채점기는 Node 16.13에서 일반 스크립트로 실행하므로 다음 기능을 쓸 수 없습니다: ${tooNew}`,
  };
  return {
    file,
    run: runnerFor([...LARGE_STACK, process.execPath, ...flags, ...files], folder),
    notes: tooNew ? [note] : [],
    isOutOfMemory: ({ errorOutput }) => /heap out of memory|Array buffer allocation failed/.test(errorOutput),
    isOutOfStack: ({ errorOutput, status }) =>
      STACK < JUDGES_STACK_KILOBYTES &&
      (status === WINDOWS_STATUS.stackOverflow || errorOutput.includes("Maximum call stack size")),
  };
};
