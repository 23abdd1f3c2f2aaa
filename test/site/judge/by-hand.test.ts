// Programs that the page cannot run are compiled and run here, as a student would in an IDE.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "@dice-and-lines/core";
import { expect, onTestFinished, test } from "vitest";
import { isInstalled, ROOT, run, temporaryFolder } from "../../support/project.ts";
import { openJudge } from "./judge-page.ts";

const LINES_CPP = `#include <algorithm>
#include <iostream>
#include <vector>
int main() {
  int n;
  std::cin >> n;
  std::vector<std::pair<int, int>> lines(n);
  for (auto &line : lines) std::cin >> line.first >> line.second;
  std::sort(lines.begin(), lines.end());
  long long total = 0;
  int end = lines[0].first;
  for (auto line : lines) {
    if (line.second > end) total += line.second - std::max(line.first, end);
    end = std::max(end, line.second);
  }
  std::cout << total << std::endl;
}
`;
const DICE_JAVA = readFileSync(join(ROOT, "test/programs/Dice.java"), "utf8")
  .replace(/public class \S+ \{\n/, "class Main {\n")
  .replace(/^package.*/, "");

const TOOLS = {
  "main.cpp": {
    compile: ["g++", "main.cpp", "-o", "main"],
    start: ["./main"],
    console: (input, output) =>
      `PS C:\\Users\\학생\\2170> .\\main.exe\n${input}${output}PS C:\\Users\\학생\\2170> `,
  },
  "Main.java": {
    compile: ["javac", "-encoding", "UTF-8", "Main.java"],
    start: ["java", "-cp", ".", "Main"],
    console: (input, output) =>
      `"C:\\Program Files\\Java\\jdk-17\\bin\\java.exe" -Dfile.encoding=UTF-8 Main\n${input}${output}\nProcess finished with exit code 0\n`,
  },
};

/** Gives what the console shows after a run. */
async function compiled(file, source) {
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  writeFileSync(join(folder.path, file), source);
  const tool = TOOLS[file];
  const call = ([command, ...args], input) =>
    run(command, args, { cwd: folder.path, env: process.env, input });
  expect(await call(tool.compile)).toMatchObject({ status: 0 });
  return async (input) => tool.console(input, (await call(tool.start, input)).stdout);
}

/** By keyboard: the focus is on Copy, which passes it to the box. */
async function runOnce(page, consoleAfter) {
  await page.evaluate('navigator.clipboard.writeText("")');
  await page.keyboard.press("Enter");
  await page.shows("#hand-copied").not.toBe("");
  const input = (await page.clipboard()).replaceAll("\r", "");
  expect(input).toBe(await page.textContent("#hand-input"));
  await page.paste(await consoleAfter(input));
  await page.keyboard.press("Enter");
}

async function answer(page, text) {
  await page.fill("#hand-output", text);
  await page.press("#hand-output", "Enter");
}

const rightAnswer = async (page) => solve("dice-stacking", await page.textContent("#hand-input")).answer;

test.for([
  [
    "main.cpp",
    2170,
    LINES_CPP.replace("end = std::max(end, line.second)", "end = line.second"),
    "previous-end",
  ],
  ["Main.java", 2116, DICE_JAVA.replace("{5, 3, 4, 1, 2, 0}", "{5, 4, 3, 2, 1, 0}"), "wrong-opposites"],
])(
  "a wrong %s is caught, named, and brought down to a few rows",
  async ([file, problem, source, code], { skip }) => {
    skip(!isInstalled(TOOLS[file].compile[0]), "its compiler is not installed");
    const [page, consoleAfter] = await Promise.all([openJudge({ asNewcomer: true }), compiled(file, source)]);
    await page.start(source, problem);
    while (!(await page.getAttribute("#verdict", "data-verdict"))) await runOnce(page, consoleAfter);
    expect(await page.verdict()).toBe("wrong-answer");
    await page.shows("#hand-taken").toContain(`${await page.innerText("#output")} was taken`);
    while (await page.isVisible("#hand-input")) await runOnce(page, consoleAfter);

    expect(await page.getAttribute("#suspects li", "data-code")).toBe(code);
    const input = `${await page.innerText("#failing-input")}\n`;
    expect(Number.parseInt(input, 10)).toBeLessThanOrEqual(5);
    expect(await consoleAfter(input)).toContain(`${input}${await page.innerText("#output")}\n`);
    expect(await page.innerText("#output")).not.toBe(await page.innerText("#expected"));
    expect(await page.isVisible("#command")).toBe(false);
    await page.click("#explain");
    await expect.poll(async () => (await page.draft()).slice(1)).toEqual([input, ""]);
  },
);

test("three right outputs are not a pass, and lead to the command", async ({ skip }) => {
  skip(!isInstalled("g++"), "g++ is not installed");
  const [page, consoleAfter] = await Promise.all([
    openJudge({ asNewcomer: true }),
    compiled("main.cpp", LINES_CPP),
  ]);
  await page.start(LINES_CPP, 2170);
  for (const nth of [1, 2, 3]) {
    await page.shows("#hand-title").toBe(`Input ${nth} of 3`);
    await runOnce(page, consoleAfter);
  }
  await page.keyboard.press("Enter");
  expect(await page.verdict()).toBe("undecided");
  await page.shows("#verdict").toContain("were not tried");
  expect(await page.innerText("#command")).toBe("node dice-and-lines.mjs judge 2170 main.cpp");
  expect(await page.isVisible("a[href*='nodejs.org']")).toBe(true);
});

test("it needs no program, asks about an unclear output, and outlasts a reload", async () => {
  const page = await openJudge({ asNewcomer: true });
  await page.click("#by-hand");
  const first = await rightAnswer(page);
  await answer(page, `7777\n${first}`);
  await page.shows("#hand-choices button").toBe(`7777|${first}`);
  await page.reload();
  expect(await page.inputValue("#hand-output")).toBe(`7777\n${first}`);
  await page.push(String(first));
  await page.shows("#hand-taken").toMatch(/is right.*7777.*remove that/);

  await answer(page, `answer: ${await rightAnswer(page)}`);
  await page.shows("#hand-taken").toContain("the original judge fails anything but the number");
  await page.reload();
  await page.click("#by-hand");
  await page.shows("#hand-title").toBe("Input 3 of 3");

  await answer(page, "nothing");
  expect(await page.getAttribute("#verdict", "data-verdict")).toBeNull();
  for (const [button, verdict] of [
    ["It printed no number", "wrong-answer"],
    ["It crashed", "crash"],
    ["It never ended", "too-slow"],
  ]) {
    await page.push(button);
    await page.reload();
    expect(await page.verdict()).toBe(verdict);
    await page.push("Take back");
    await page.shows("#hand-title, #verdict").toBe("|Input 3 of 3");
  }
  await page.push("Start again");
  await page.shows("#hand-title").toBe("Input 1 of 3");
});

test("every step is accessible, on a phone and in Korean", async () => {
  const viewport = { width: 360, height: 650 };
  const page = await openJudge({
    asNewcomer: true,
    locale: "ko-KR",
    colorScheme: "dark",
    hasTouch: true,
    viewport,
  });
  await page.fill("#program", DICE_JAVA);
  await page.tap("#judge");
  const { y, height } = await page.locator("#hand-output").boundingBox();
  expect(y + height).toBeLessThan(viewport.height);
  for (const output of ["1\n2", "1"]) {
    await page.fill("#hand-output", output);
    await page.tap("#hand-check");
    await page.expectAccessible();
    expect(await page.innerText("#outcome")).not.toMatch(/[a-z]{3} [a-z]/);
  }
  expect(await page.verdict()).toBe("wrong-answer");
  expect((await page.locator("#verdict").boundingBox()).y).toBeGreaterThan(0);
});
