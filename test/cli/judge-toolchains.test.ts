// A program that the original judge accepts passes here too, whatever the user's tools are like.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { asIf, isWindows, pathOf, useDesk } from "../support/command.ts";
import { cliPath } from "../support/doors.ts";
import { isInstalled, run } from "../support/project.ts";

const desk = useDesk();
const judged = (name, text, options) => desk.onSample([desk.write(name, text)], options);
const passed = { verdict: "passed", clues: [], stderr: "" };
const PRINT_FIVE = '#include <stdio.h>\nint main() { puts("5"); }';

describe.skipIf(isWindows || !isInstalled("g++"))("C and C++ (needs g++, and sh for stand-ins)", () => {
  test("the original judge's macros are defined", async () => {
    const text = `#if defined(BOJ) && defined(ONLINE_JUDGE)\n${PRINT_FIVE}\n#endif`;
    expect(await judged("main.cpp", text)).toMatchObject(passed);
  });

  test("old C passes with a compiler that refuses it unless told, as GCC 14 does", async () => {
    const gcc = `case "$*" in *-fpermissive*) exec ${pathOf("gcc")} "$@";; esac; echo "error: implicit int"; exit 1`;
    expect(await judged("main.c", 'main(n) { printf("5"); }', desk.standIns({ gcc }))).toMatchObject(passed);
  });

  test.skipIf(
    spawnSync("clang++", ["-stdlib=libc++", "-fsyntax-only", "-xc++", "-"], { input: "#include <map>" })
      .status !== 0,
  )(
    "bits/stdc++.h is there for a library that lacks it, as Apple's does (needs clang++ and libc++)",
    async () => {
      const text = "#include <bits/stdc++.h>\nint main() { std::cout << std::map<int, int>{{1, 5}}[1]; }";
      const tools = desk.standIns({ "g++": 'exec clang++ -stdlib=libc++ "$@"' });
      expect(await judged("main.cpp", text, tools)).toMatchObject(passed);
    },
  );

  test("MinGW is given a temporary folder with no Hangul", async () => {
    const gcc = `[ "$TEMP" = 'C:\\Windows\\Temp' ] && TMPDIR=. TMP=. TEMP=. exec ${pathOf("gcc")} "$1" "$2" "$3"`;
    const TEMP = join(desk.path, "홍길동");
    mkdirSync(TEMP);
    const env = {
      ...asIf("win32").env,
      ...desk.standIns({ gcc }).env,
      TEMP,
      TMPDIR: TEMP,
      SystemRoot: "C:\\Windows",
    };
    expect(await judged("main.c", PRINT_FIVE, { env })).toMatchObject(passed);
  });
});

describe("JavaScript", () => {
  test("FORCE_COLOR does not colour the answer, of a source file or of a command", async () => {
    const env = { FORCE_COLOR: "1" };
    expect(await judged("main.js", "console.log(5)", { env })).toMatchObject(passed);
    expect(await desk.onSample([process.execPath, "main.js"], { env })).toMatchObject(passed);
  });

  test.each([
    ["main.mjs", "for await (const _ of process.stdin); console.log(5)", "top-level await"],
    ["main.mjs", 'for await (const _ of []);\nimport "node:fs"; console.log(5)', "import"],
    ["main.js", "console.log([7, 5].toSorted()[0])", "toSorted"],
  ])("%s passes, and hears what Node 16.13 lacks (%#)", async (name, text, lacking) => {
    const stderr = expect.stringMatching(new RegExp(`Node 16.13.*${lacking}`));
    expect(await judged(name, text)).toMatchObject({ verdict: "passed", stderr });
  });

  test.skipIf(isWindows).each([
    [10_000, "undecided"],
    [3, "crash"],
  ])("on a small stack, running out of it on %i rows is %s (needs sh)", async (count, verdict) => {
    desk.write("main.js", 'require("fs").readFileSync(0); const down = () => 1 + down(); down()');
    desk.write("rows.txt", `${count}\n${"1 2\n".repeat(count)}`);
    const words = [process.execPath, cliPath, "judge", "2170", "main.js", "--input", "rows.txt", "--json"];
    const { stdout } = await run("sh", ["-c", 'ulimit -s 2048; exec "$@"', "sh", ...words], desk.options);
    expect(JSON.parse(stdout).verdict).toBe(verdict);
  });

  test("the temporary folder is removed without rmSync, which can abort Node on Windows", async () => {
    const options = asIf(process.platform, 'process.getBuiltinModule("fs").rmSync = process.abort');
    expect(await judged("main.js", "console.log(5)", options)).toMatchObject({ ...passed, status: 0 });
  });
});

const javaVersion = Number(/\d+/.exec(String(spawnSync("javac", ["--version"]).stdout))?.[0] ?? 0);

describe.skipIf(javaVersion < 16)("Java (needs javac 16 or later)", () => {
  const printing = (value, more = "") =>
    `public class Main { ${more} public static void main(String[] a) { System.out.println(${value}); } }`;

  test.skipIf(isWindows)("an older java on the path is not used (needs sh)", async () => {
    const tools = desk.standIns({ java: "echo UnsupportedClassVersionError >&2; exit 1" });
    expect(await judged("Main.java", printing(5), tools)).toMatchObject(passed);
  });

  test.each([
    [printing("switch (1) { default -> 5; }"), "choose Java 15"],
    [printing("new Five(5).n()", "record Five(int n) {}"), "not compile as Java 11 or 15"],
  ])("newer Java passes, with a note (%#)", async (text, note) => {
    expect(await judged("Main.java", text)).toMatchObject({
      verdict: "passed",
      stderr: expect.stringContaining(note),
    });
  });

  test("an error in newer Java is shown, and not that it is new", async () => {
    const { message } = await judged("Main.java", printing("nothing", "record Five(int n) {}"));
    expect(message).toMatch(/nothing.*1 error/s);
    expect(message).not.toContain("not supported");
  });
});

describe.skipIf(!isInstalled("python3"))("Python (needs python3)", () => {
  test("a file saved as CP949 runs, with syllables that EUC-KR lacks", async () => {
    const [before, after] = 'print(ord("@") - 0xb620 + 5)'.split("@");
    const bytes = Buffer.concat([Buffer.from(before), Buffer.from([0x8c, 0x63]), Buffer.from(after)]);
    expect(await judged("main.py", bytes)).toMatchObject(passed);
  });

  test.skipIf(isWindows)("on Windows, a venv's launcher is passed over (needs sh)", async () => {
    const real = `echo "$__PYVENV_LAUNCHER__" > ${desk.path}/told; echo 5`;
    const py = `echo "|/venv/python.exe|${desk.write("real", `#!/bin/sh\n${real}`, 0o755).replace(/^/, `${desk.path}/`)}|"`;
    const env = { ...asIf("win32").env, ...desk.standIns({ py }).env };
    expect(await judged("main.py", "", { env })).toMatchObject(passed);
    expect(readFileSync(join(desk.path, "told"), "utf8")).toBe("/venv/python.exe\n");
  });

  test.skipIf(!isInstalled("pypy3"))("PyPy is judged as a command (needs pypy3)", async () => {
    expect(await desk.onSample(["pypy3", desk.write("main.py", "print(5)")])).toMatchObject(passed);
  });
});
