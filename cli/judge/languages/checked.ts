// Builds of a C or C++ program that stop at undefined behaviour, and say where.

import { join } from "node:path";
import { MAX_SMALL_ROWS, type Program, type Remark, type Run, type Runner } from "@dice-and-lines/judge";
import { runnerFor } from "../runner.ts";
import type { ToolResult } from "../workspace.ts";
import { firstThatBuilds, LARGE_STACK } from "./toolchain.ts";

/** Not all of `undefined`: fast readers load unaligned words, and GCC defines the shift of a negative number. */
const CHECKS = "-fsanitize=bounds,null,return,signed-integer-overflow,integer-divide-by-zero,shift-exponent";
/** The second needs no sanitizer library, and gives no line. */
const FORMS = [["-fsanitize=address", "-fno-sanitize-recover=all"], ["-fsanitize-undefined-trap-on-error"]];
const ENV = { ASAN_OPTIONS: "detect_leaks=0:alloc_dealloc_mismatch=0:quarantine_size_mb=8:handle_abort=1" };
/** A lack of memory or stack is none of these: the checks themselves may have used it up. */
const FINDING =
  /(?<=: runtime error: ).+|(?<=^Error: ).+(\n.+)*(?=\n\nObjects involved)|Assertion '.+' failed|(?<=ERROR: AddressSanitizer: )[\w-]*(buffer-\w+|use-after-\w+|-free|negative-size-param|SEGV)/m;
const TRAP = /SIGILL|SIGTRAP|status (3221225501|2147483651)/;

type Compile = (standard: string, name: string, flags: string[]) => Promise<ToolResult>;
type Checked = Program["runChecked"];

/** The build for large inputs begins at once, since a right program would otherwise wait for it. */
export function checkedRunner(file: string, folder: string, standard: string, compile: Compile): Checked {
  const build = async (name: string, flags: string[]): Promise<Runner | undefined> => {
    const common = ["-w", "-g1", CHECKS, ...flags];
    const { isFine } = await firstThatBuilds(FORMS, (form) => compile(standard, name, [...common, ...form]));
    return isFine
      ? runnerFor([...LARGE_STACK, join(folder, `${name}.exe`)], folder, { env: ENV })
      : undefined;
  };
  const quick = build(`quick-${standard}`, ["-O1", "-D_GLIBCXX_ASSERTIONS"]);
  let thorough: typeof quick | undefined;

  return async (input, request) => {
    // The library's debug mode can make a right program quadratic.
    const isSmall = request.count <= MAX_SMALL_ROWS;
    if (isSmall) thorough ??= build("thorough", ["-D_GLIBCXX_DEBUG"]);
    const run = await (await (isSmall ? thorough : quick))?.(input, request);
    return run?.ending === "crashed" ? findingIn(run, file) : undefined;
  };
}

function findingIn({ errorOutput, reason }: Run, file: string): Remark | undefined {
  const found = FINDING.exec(errorOutput);
  if (!found) return TRAP.test(reason?.en ?? "") ? { text: "runtime check failed" } : undefined;
  // The finding's own place, or else the innermost call in the user's file, but not where the memory came from.
  const [report] = errorOutput.slice(errorOutput.lastIndexOf("\n", found.index) + 1).split(/^0x|^Address /m);
  const line = new RegExp(`\\b${file}:(\\d+)`).exec(report)?.[1];
  // The sanitizer itself may fault as it starts.
  if (found[0] === "SEGV" && !line) return undefined;
  return { text: found[0].replace(/\s+/g, " "), line: line ? Number(line) : undefined };
}
