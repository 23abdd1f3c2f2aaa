import { openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { launch, temporaryFolder } from "../../support/project.ts";
import { openJudge } from "./judge-page.ts";
import { FAILING, RIGHT_PYTHON, WRONG_PYTHON } from "./judge-programs.ts";
import { NODE_PROGRAMS } from "./node-programs.ts";

vi.setConfig({ testTimeout: 600_000 });

const INPUT = "3\n10 20\n30 45\n1 2\n";

async function runOnInput(page, source) {
  await page.fill("#program", source);
  if (!(await page.isVisible("#own-input"))) await page.click("#own summary");
  await page.fill("#own-input", INPUT);
  await page.click("#own-run");
  return page.textContent("#own-result:not(.stale) #own-output", { timeout: 100_000 });
}

test("a JavaScript program prints what it prints in Node", async () => {
  const { path, remove } = temporaryFolder();
  onTestFinished(remove);
  writeFileSync(join(path, "input"), INPUT);
  const page = await openJudge();
  await page.choose("line-drawing");
  await page.selectOption("#language", "javascript");
  for (const [name, source] of Object.entries(NODE_PROGRAMS)) {
    const file = join(path, source.startsWith("import") ? "main.mjs" : "main.cjs");
    writeFileSync(file, source);
    const stdio = [openSync(join(path, "input")), "pipe", "ignore"];
    const inNode = await text(launch(process.execPath, [file], { stdio }).stdout);
    expect.soft((await runOnInput(page, source)).trim(), name).toBe(inNode.trim());
  }
});

test("a run that has to be ended keeps all of a short output, however many writes made it", async () => {
  const page = await openJudge();
  await page.choose("line-drawing");
  const source = 'for (let at = 0; at < 250; at++) process.stdout.write("0");\nfor (;;);';
  expect(await runOnInput(page, source)).toBe("0".repeat(250));
});

test("the line that one edit mends is found in each language, with readline and in a thread too", async () => {
  const withReadline = `const rows = [];
require("readline").createInterface({ input: process.stdin }).on("line", (line) => rows.push(line.split(" ").map(Number))).on("close", () => {
  let total = 0, reach = -1e9;
  for (const [start, end] of rows.slice(1).sort((a, b) => a[0] - b[0])) {
    total += Math.max(0, end - Math.max(start, reach));
    reach = Math.min(reach, end);
  }
  console.log(total);
});`;
  const inThread = `import threading
def main():
${WRONG_PYTHON.trim().replace(/^/gm, "    ")}
threading.Thread(target=main).start()`;
  const page = await openJudge();
  for (const [source, line] of [
    [WRONG_PYTHON, 7],
    [inThread, 9],
    [FAILING["nested.js"][1], 6],
    [withReadline, 6],
  ]) {
    await page.expectVerdict("wrong-answer", source, 2170);
    await page.shows("#outcome").toContain(`Line ${line}: one change here`);
  }
});

test("a download of Python that stalls ends with a message, and can be tried again", async () => {
  const page = await openJudge();
  await page.clock.install();
  await page.route("**/pyodide.asm.wasm", () => {}, { times: 1 });
  await page.start(RIGHT_PYTHON);
  await page.shows("#step").toMatch(/Downloading Python.*: 2\d%/);
  await expect
    .poll(async () => {
      await page.clock.runFor(5000);
      return page.innerText("#error");
    })
    .toMatch(/Python could not be downloaded.*stalled/);
  await page.expectVerdict("passed", RIGHT_PYTHON);
  // The judging shared the download that began when the program appeared.
  expect(page.asked("pyodide.asm.wasm")).toBe(2);
});
