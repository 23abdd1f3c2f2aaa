import { join } from "node:path";
import { IS_WINDOWS } from "../../terminal.ts";
import { notBuilt } from "../endings.ts";
import { runnerFor } from "../runner.ts";
import { callTool, type ToolResult } from "../workspace.ts";
import { checkedRunner } from "./checked.ts";
import { firstThatBuilds, LARGE_STACK, needsVersion, type Toolchain, warningsIn } from "./toolchain.ts";

const FLAGS = ["-DONLINE_JUDGE", "-DBOJ", "-idirafter", "spare", "-lm"];
const LINKING = IS_WINDOWS ? ["-static", `-Wl,--stack,${256 * 2 ** 20}`] : [];
/** Old C that the original judge accepts, and that GCC 14 and Clang 16 would refuse. */
const OLD_C = ["-fpermissive", "-Wno-implicit", "-Wno-int-conversion"];
/** Apple's compiler has no bits/stdc++.h, so it gets one of these. */
const HEADERS = `algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstdint
  cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric
  optional queue random ranges regex set span sstream stack string tuple unordered_map unordered_set vector`;
/** Only an optimising compiler follows values far enough to see one that is never set. */
const WARN = ["-O2", "-Wall", "-Wextra", "-S"];
/** Of formats, `long` for `long long` is no bug. Of parentheses, only those around `=` or a comparison are. */
const LIKELY_BUG =
  /\[-W(return-(type|local-addr|stack-address)|(maybe-|sometimes-)?uninitialized|array-bounds|aggressive-loop|overflow|div(ision)?-by-zero|shift-count|sequence-point|empty-body|misleading-indent|implicit-fallthrough|unused-(value|comparison)|tautological|bool-compare|sizeof-pointer|memset|infinite-recursion)|^(?!.*long long.*'(unsigned )?long(?! long))format .*(expects|specifies)|(assignment|comparison).*\[-Wparentheses/;

function native(file: string, compiler: string, standards: string[], ownFlags: string[] = []): Toolchain {
  return async ({ text, folder, write }) => {
    write(file, text);
    write(
      "spare/bits/stdc++.h",
      HEADERS.replace(/\s*(\w+)/g, "#if __has_include(<$1>)\n#include <$1>\n#endif\n"),
    );
    // A compiler that is stopped leaves its temporary files, so they go in the folder. MinGW needs an ASCII path.
    const temporary = IS_WINDOWS && /[^ -~]/.test(folder) ? `${process.env.SystemRoot}\\Temp` : folder;
    const env = { TMPDIR: temporary, TMP: temporary, TEMP: temporary, LC_ALL: "C" };
    const compile = (standard: string, name: string, flags: string[]): Promise<ToolResult> => {
      const all = [...FLAGS, ...LINKING, ...ownFlags, ...flags, `-std=${standard.replace("C", "gnu")}`];
      return callTool([compiler, file, "-o", `${name}.exe`, ...all], { cwd: folder, env });
    };

    // The original judge offers several standards. The first is the usual one.
    const [usual] = standards;
    const checkedAsUsual = checkedRunner(file, folder, usual, compile);
    const result = await firstThatBuilds(standards, (standard) => compile(standard, "main", ["-O2", "-w"]));
    if (!result.isFine) return { file, run: notBuilt(compiler, result) };
    return {
      file,
      run: runnerFor([...LARGE_STACK, join(folder, "main.exe")], folder),
      runChecked:
        result.version === usual ? checkedAsUsual : checkedRunner(file, folder, result.version, compile),
      warnings: async () => warningsIn(await compile(result.version, "warned", WARN), file, LIKELY_BUG),
      notes: [result.version !== usual && needsVersion(result.version, usual)],
      outOfMemory: /std::bad_alloc/,
    };
  };
}

export const c = native("main.c", "gcc", ["C11"], OLD_C);
export const cpp = native("main.cpp", "g++", ["C++17", "C++20", "C++14"]);
