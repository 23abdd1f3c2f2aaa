// Each test judges several programs on one page, as a student would. That also loads Python only once.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { isInstalled, run, temporaryFolder } from "../../support/project.ts";
import { openJudge } from "./judge-page.ts";
import { FAILING, LINES_PYTHON, node, python, RIGHT, RIGHT_PYTHON, UNDECIDED } from "./judge-programs.ts";

vi.setConfig({ testTimeout: 600_000 });

test("right programs pass, however they read, print and end, and whatever they leave behind", async () => {
  const page = await openJudge();
  for (const [name, source] of Object.entries(RIGHT)) {
    await page.start(source);
    expect.soft(await page.verdict(), `${name}: ${await page.innerText("#outcome")}`).toBe("passed");
  }
  await page.shows("#verdict").toContain("Time and memory were not judged");
});

test.for([
  [".js", true],
  [".py", ["python3", "py"].some(isInstalled)],
])(
  "failing %s programs get the verdict and output that the downloaded command gives",
  async ([ending, canRun], { skip }) => {
    skip(!canRun, "Python is not installed");
    const page = await openJudge();
    const folder = temporaryFolder();
    onTestFinished(folder.remove);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
    await download.saveAs(join(folder.path, download.suggestedFilename()));

    for (const [file, [problem, source, verdict, cause]] of Object.entries(FAILING)) {
      if (!file.endsWith(ending)) continue;
      await page.expectVerdict(verdict, source, problem);
      if (cause) await page.shows("#report").toContain(cause);
      const line = (await page.innerText("#command")).split(" ").slice(1);
      writeFileSync(join(folder.path, line.at(-1)), source);
      // Shrinking ends by the clock, so the command is given the input at which the page arrived.
      const [input, ...answers] = await page.locator("#failing-input, #expected, #output").allTextContents();
      const isWhole = input !== undefined && !input.endsWith("…");
      if (isWhole) writeFileSync(join(folder.path, "failing.in"), input);
      const options = ["--json", "--lang", "en", ...(isWhole ? ["--input", "failing.in"] : [])];
      const { stdout } = await run(process.execPath, [...line, ...options], {
        cwd: folder.path,
        env: process.env,
      });
      const { failure, ...told } = JSON.parse(stdout);
      expect.soft(told.verdict, file).toBe(verdict);
      if (isWhole)
        expect.soft(answers, file).toEqual([String(failure.expected), failure.output || "(nothing)"]);
    }
  },
);

test("an error names the student's own line, and none of the page's", async () => {
  const page = await openJudge();
  const reads = 'require("fs").readFileSync(0);';
  for (const [verdict, source, message] of [
    [
      "crash",
      "input()\ndef f():\n    return 1 // 0\nf()",
      /^Traceback.*\n {2}File "main.py", line 4.*line 3.*ZeroDivisionError[^\n]*$/s,
    ],
    ["crash", "input()\ndef f(): f()\nf()", /line 2.*RecursionError: maximum recursion depth/s],
    ["cannot-run", "print(1)\nif True\n", /^ {2}File "main.py", line 2.*SyntaxError/s],
    [
      "crash",
      `${reads}\nconst f = () => null.x;\nf();`,
      /^main.js:2\nconst f .*TypeError.*at f \(main.js:2\)\n +at main.js:3$/s,
    ],
    ["crash", `${reads}\n(async () => {\n  await 0;\n  missing();\n})();`, /^main.js:4\n.*ReferenceError/s],
    [
      "crash",
      'import fs from "fs";\nfs.readFileSync(0);\nthrow new Error("mine");',
      /^main.js:3\n.*Error: mine/s,
    ],
    ["cannot-run", "const a = 1;\nlet b = = 2;\nconsole.log(a);", /^main.js:2\nlet b.*SyntaxError/s],
    ["cannot-run", '\nconst _ = require("lodash");', /^main.js:2\n.*Cannot find module 'lodash'/s],
  ]) {
    await page.expectVerdict(verdict, source);
    await page.shows("#error-output").toMatch(message);
  }
});

test("a limit of the browser is undecided, blames no input and points to the command", async () => {
  const page = await openJudge();
  for (const [source, reason] of Object.values(UNDECIDED)) {
    await page.expectVerdict("undecided", source);
    await page.shows("#outcome").toContain(reason);
    expect(await page.locator("#failing-input").count()).toBe(0);
    expect(await page.getAttribute("#verdict a", "href")).toBe("#elsewhere");
  }
  await page.expectVerdict("passed", RIGHT_PYTHON);
});

test("a program that never ends is too slow, and the report says where it was and what it had printed", async () => {
  const [first, second] = await Promise.all([openJudge(), openJudge()]);
  const stuck =
    "while lines == [(-5, -2)]:\n    try:\n        while True: pass\n    except BaseException: pass\n";
  const waits = "if (answer === 29 && text.length < 70) setInterval(() => {}, 100);";
  await Promise.all([
    first.expectVerdict("too-slow", LINES_PYTHON.replace("total, reach", `${stuck}total, reach`), 2170),
    second.expectVerdict(
      "too-slow",
      node(`const text = require("fs").readFileSync(0), answer = of(text);\nconsole.log(answer);\n${waits}`),
    ),
  ]);
  await first.shows("#error-output").toContain("while True: pass");
  await second.shows("#output").toBe("29");
});

test("a program that prints without end is a wrong answer", async () => {
  const page = await openJudge();
  for (const source of [
    python('while True: print("x" * 9999)'),
    'for (;;) try { console.log("x".repeat(9999)); } catch { break; }',
  ]) {
    await page.expectVerdict("wrong-answer", source);
    await page.shows("#verdict").toContain("kept printing");
  }
});
