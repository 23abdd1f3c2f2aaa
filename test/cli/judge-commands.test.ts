// Judging a command, and what the judge does with its processes and files.

import { copyFileSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { problems } from "@dice-and-lines/core/problems";
import { expect, test } from "vitest";
import { command, isWindows, script, useDesk } from "../support/command.ts";
import { cliPath, dist, importBuilt } from "../support/doors.ts";
import { LINES_SAMPLE, rowsOf } from "../support/inputs.ts";
import { finished, launch, ROOT, run } from "../support/project.ts";

const { solve } = await importBuilt("package/index.js");
const desk = useDesk();

const programFor = (problem) => join(ROOT, `test/programs/${problem}.cjs`);
const withFault = (problem, fault) => ["--", process.execPath, programFor(problem), fault];
const reading = (code) => script(`const input = fs.readFileSync(0, "utf8"); ${code}`);
const { onSample } = desk;

const CLUES = {
  "three-bottoms": ["other-bottom"],
  "one-bottom": ["other-bottom"],
  "not-sorted": ["unsorted"],
  "previous-end": ["nested"],
  "starts-at-zero": ["negative"],
  "equal-starts-skipped": ["equal-starts"],
};

test.each(
  problems.flatMap(({ name, mistakes }) =>
    mistakes.filter(({ tricky }) => tricky).map(({ code }) => [code, name]),
  ),
)(
  "a program with the mistake %s is caught with a few rows, and that mistake alone is named",
  async (code, problem) => {
    const report = await desk.report([problem, ...withFault(problem, code)]);
    expect(report).toMatchObject({
      status: 1,
      verdict: "wrong-answer",
      suspects: [code],
      clues: CLUES[code] ?? [],
    });
    const { count, answer, notes } = solve(problem, report.failure.input);
    expect(count).toBeLessThanOrEqual(5);
    expect([answer, notes]).toEqual([report.failure.expected, []]);
  },
);

test.each([
  ["line-drawing", "float-total", "large-numbers", 2],
  ["line-drawing", "low-sentinel", "large-numbers", 1],
  ["line-drawing", "touch-skipped", "touching", 2],
  ["line-drawing", "needs-two", "one-row", 1],
  ["line-drawing", "prompt", "extra-output", 1],
  ["line-drawing", "small-array", "many-rows", 7],
  ["dice-stacking", "five-bottoms", "other-bottom", 5],
])("%s with the unlisted fault %s gets the clue %s", async (problem, fault, clue, mostRows) => {
  const { failure, ...report } = await desk.report([problem, ...withFault(problem, fault)]);
  expect(report).toMatchObject({ status: 1, suspects: [], clues: [clue] });
  expect(rowsOf(failure.input).length).toBeLessThanOrEqual(mostRows);
  const { stdout } = await run(process.execPath, [programFor(problem), fault], { input: failure.input });
  expect([stdout.trim(), stdout.trim() === String(failure.expected)]).toEqual([failure.output, false]);
});

test.each([
  ["ignores-input", "wrong-answer", script('console.log("\\n 5 \\r\\n")')],
  ["ignores-input", "wrong-answer", script("function main() {}")],
  ["reads-a-file", "cannot-run", script('fs.readFileSync("input.txt")')],
  ["not-repeatable", "wrong-answer", reading("console.log(-process.pid)")],
])("the clue %s comes with the verdict %s (%#)", async (clue, verdict, program) => {
  expect(await desk.report(["2170", ...program])).toMatchObject({ verdict, suspects: [], clues: [clue] });
});

test("a right command passes, even one whose runs share a file, and hears which allowances it fits", async () => {
  const source = readFileSync(programFor("dice-stacking"), "utf8").replace(
    "readFileSync(0",
    'readFileSync("shared"',
  );
  const { status, stdout } = await desk.judge([
    "2116",
    ...reading(`fs.writeFileSync("shared", input); ${source}`),
  ]);
  expect(stdout).toMatch(/^Passed all \d+ cases.*Slowest: [\d.]+ s on .*Python \(8 s, 288 MB\)/s);
  expect(status).toBe(0);
});

test("--seed chooses the random cases, and generate prints the one that is named", async () => {
  const program =
    reading(`if (input.startsWith("8\\n")) { fs.appendFileSync("seen", input); process.exit(1); }
    ${readFileSync(programFor("dice-stacking"), "utf8").replace('readFileSync(0, "utf8")', "constructor(input)")}`);
  const named = async (seed) =>
    /\((--shape .*)\)/.exec((await desk.judge(["2116", "--seed", seed, ...program])).stdout)[1];
  const options = await named("5");
  const { stdout } = await command(["generate", "2116", ...options.split(" ")]);
  expect(readFileSync(join(desk.path, "seen"), "utf8")).toContain(stdout);
  expect(await named("6")).not.toBe(options);
});

test("a crash does not shrink into a wrong answer, and either shows standard error", async () => {
  const program = reading('console.error("debug"); if (input[0] >= 3) process.exit(7); console.log(-1)');
  const crash = await desk.judge(["2170", ...program]);
  expect(crash.stdout).toMatch(/^Failed: crash.*exit status 7.*Input \(3 rows\).*standard error:\ndebug\n/s);
  const wrong = await desk.judge(["2170", "--input", "-", ...program], { input: "1\n50 60\n" });
  expect(wrong.stdout).toMatch(/^Failed: wrong answer.*\n50 60\n.*standard error:\ndebug\n/s);
});

test("a long failing input is saved under the program's name, never over a file", async () => {
  desk.write("failing-dice-stacking-dice-stacking-1.txt", "kept");
  const { stdout: input } = await command(["generate", "2116", "--count", "9000"]);
  const args = ["2116", "--input", "-", ...withFault("dice-stacking", "short-total")];
  const { failure, clues } = await desk.report(args, { input });
  expect(clues).toEqual(["many-rows"]);
  expect(failure).toMatchObject({ file: "failing-dice-stacking-dice-stacking-2.txt" });
  expect(failure).not.toHaveProperty("input");
  expect(solve("dice-stacking", readFileSync(join(desk.path, failure.file))).answer).toBe(failure.expected);
  expect(readFileSync(join(desk.path, "failing-dice-stacking-dice-stacking-1.txt"), "utf8")).toBe("kept");
});

test("a program that prints without end is stopped", async () => {
  const flood = script('for (;;) fs.writeSync(1, "5\\n".repeat(9999))');
  const { status, stdout } = await desk.judge(["2170", ...flood]);
  expect([status, stdout]).toEqual([1, expect.stringContaining("kept printing")]);
  expect(stdout.length).toBeLessThan(1500);
});

test("a great deal of debugging output is no fault", async () => {
  const chatty = script('for (let i = 0; i < 9; i++) console.error("x".repeat(1e6)); console.log(5)');
  expect(await onSample(chatty)).toMatchObject({ status: 0, verdict: "passed", passed: 1, total: 1 });
});

test.skipIf(isWindows)("a program may open its streams by name (Windows has no /dev/stdin)", async () => {
  const byName = script('fs.readFileSync("/dev/stdin"); fs.writeFileSync("/dev/stdout", "5")');
  expect((await onSample(byName)).verdict).toBe("passed");
});

test("without --, the judge's options may come last and the rest is the command's", async () => {
  const program = [process.execPath, "-e", "console.log(process.argv.length + 2)", "--", "-x", "--seed"];
  desk.write("sample.txt", LINES_SAMPLE);
  const args = ["2170", ...program.slice(0, 3), "a", "b", "--input", "sample.txt", "--lang", "ko"];
  expect(await desk.judge(args)).toMatchObject({ status: 0, stdout: expect.stringContaining("통과") });
  expect((await onSample(["--", ...program])).verdict).toBe("passed");
});

test("a program that fails before it reads cannot run, and no input is blamed", async () => {
  expect(await desk.judge(["2170", process.execPath, "missing.js"])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^Cannot run.*Cannot find module/s),
  });
  const report = await desk.report(["2170", ...script("let x = ;")]);
  expect(report).toMatchObject({ verdict: "cannot-run", message: expect.stringContaining("SyntaxError") });
  expect(report).not.toHaveProperty("failure");
});

test("a command that cannot start is told apart, and no shell reads it", async () => {
  expect(await desk.judge(["2170", "--", "echo 5 > made.txt"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not installed.*no shell reads/),
  });
  expect(readdirSync(desk.path)).toEqual([]);
});

test.skipIf(isWindows).each([
  ["run", "#!/bin/sh\necho 5\n", 0o755, "needs ./ before"],
  ["./run", "#!/bin/sh\r\necho 5\r\n", 0o755, "CRLF"],
  ["./run", "#!/no/such\n", 0o755, "interpreter"],
  ["run", "echo 5\n", 0o644, "must be executable"],
])(
  "a script that is there is not called missing (Windows has no #! line) (%#)",
  async (word, text, mode, hint) => {
    desk.write("run", text, mode);
    const { status, stderr } = await desk.judge(["2170", "--", word]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(hint)]);
    expect(stderr).not.toContain("not installed");
  },
);

test("a missing temporary folder gets a message", async () => {
  const missing = join(desk.path, "missing");
  const { status, stderr } = await desk.judge(["2170", ...script("")], {
    env: { TMPDIR: missing, TEMP: missing },
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Cannot use .*missing.*\nSee .*\n$/)]);
});

test.skipIf(isWindows)(
  "the next steps can be pasted, however the command was started (needs sh)",
  async () => {
    const name = desk.write(
      `it's $(touch made) "내" 풀이.js`,
      "require('fs').readFileSync(0); console.log(0)",
    );
    copyFileSync(join(dist, "site/dice-and-lines.mjs"), join(desk.path, "dice-and-lines.mjs"));
    symlinkSync(cliPath, join(desk.path, "..", "dice-and-lines"));
    const PATH = [join(desk.path, ".."), process.env.PATH].join(delimiter);
    const inShell = (line) =>
      run("sh", ["-c", line], { ...desk.options, env: { ...desk.options.env, PATH } });

    for (const start of ["node dice-and-lines.mjs", `${process.execPath} ../dice-and-lines`]) {
      const { stdout } = await inShell(`${start} judge 2170 it*`);
      const [explain, again] = stdout.match(/^ {2}echo .*/gm);
      expect(explain).toContain(`| ${start.startsWith("node") ? start : "dice-and-lines"} solve 2170`);
      expect((await inShell(explain)).stdout).toMatch(/^1\n.*separate/s);
      expect((await inShell(again)).stdout).toMatch(/^Failed: wrong answer on case 1 of 1,/);
    }
    expect([existsSync(join(desk.path, name)), existsSync(join(desk.path, "made"))]).toEqual([true, false]);
  },
);

/** A program that starts a child, which shares its streams and stays for ever. Both note their ids. */
const parentOfIdler = (then) =>
  script(`const { pid } = child_process.spawn(process.execPath, ["-e", "setInterval(() => {}, 999)"], { stdio: "inherit" });
    fs.appendFileSync("pids", process.pid + " " + pid + " "); ${then}`);

async function expectNoneLeft() {
  const pids = readFileSync(join(desk.path, "pids"), "utf8").trim().split(" ");
  await expect.poll(() => pids.filter(isRunning), { timeout: 10_000 }).toEqual([]);
}

function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    // A zombie has ended, and only waits to be collected.
    return process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}

test("a program that waits for ever is stopped, is not shrunk, and leaves no process", async () => {
  // Only the sample waits, since each such run takes 5 s to be stopped.
  const program = parentOfIdler('if (fs.readFileSync(0, "utf8") !== process.argv[1]) process.exit(1)');
  const { verdict, failure, clues } = await desk.report(["2170", "--timeout", "1", ...program, LINES_SAMPLE]);
  expect([verdict, failure.input, clues]).toEqual(["too-slow", LINES_SAMPLE, ["never-ends"]]);
  await expectNoneLeft();
});

test.skipIf(isWindows)("a program that exits leaves no process (Windows has no process groups)", async () => {
  expect((await onSample(parentOfIdler("console.log(5); process.exit(0)"))).verdict).toBe("passed");
  await expectNoneLeft();
});

test.skipIf(isWindows)("Ctrl-C leaves no process (Windows has no signals)", async () => {
  const args = [cliPath, "judge", "2170", "--timeout", "99", ...parentOfIdler("")];
  const child = launch(process.execPath, args, desk.options);
  await expect
    .poll(() => readFileSync(join(desk.path, "pids"), "utf8"), { timeout: 30_000 })
    .toMatch(/\d \d/);
  child.kill("SIGINT");
  expect(await finished(child)).toMatchObject({ status: 130, stderr: "" });
  await expectNoneLeft();
});
