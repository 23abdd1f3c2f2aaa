// Judging by hand, with Java: the page cannot run it, so these tests play the student and the IDE.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "@dice-and-lines/core";
import { expect, onTestFinished, test } from "vitest";
import { isInstalled, run, temporaryFolder } from "../../support/project.ts";
import { openJudge } from "./judge-page.ts";

/** It forgets that a segment may lie inside the one before. */
const WRONG_JAVA = `import java.util.*;
class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[][] lines = new int[in.nextInt()][];
    for (int i = 0; i < lines.length; i++) lines[i] = new int[] {in.nextInt(), in.nextInt()};
    Arrays.sort(lines, (a, b) -> Integer.compare(a[0], b[0]));
    int total = 0, end = lines[0][0];
    for (int[] line : lines) {
      if (line[1] > end) total += line[1] - Math.max(line[0], end);
      end = line[1];
    }
    System.out.println(total);
  }
}
`;
const MENDED_JAVA = WRONG_JAVA.replace("end = line[1]", "end = Math.max(end, line[1])");

/** Gives a function from an input to the program's output. */
async function compiled(source) {
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  writeFileSync(join(folder.path, "Main.java"), source);
  const options = { cwd: folder.path, env: process.env };
  expect(await run("javac", ["Main.java"], options)).toMatchObject({ status: 0 });
  return async (input) => (await run("java", ["-cp", ".", "Main"], { ...options, input })).stdout.trim();
}

const inIntelliJ = (input, output) =>
  `"C:\\Program Files\\Java\\jdk-17\\bin\\java.exe" Main\n${input}${output}\n\nProcess finished with exit code 0\n`;

async function openByHand(source, options) {
  const page = await openJudge({ asNewcomer: true, ...options });
  await page.start(source, 2170);
  return Object.assign(page, {
    rightAnswer: async () => solve("line-drawing", await page.textContent("#hand-input")).answer,
    pressNumber: (number) => page.click(`#hand-choices button:text-is("${number}")`),
    async enter(text) {
      await page.fill("#hand-output", String(text));
      await page.press("#hand-output", "Enter");
    },
  });
}

test("a wrong program is caught, named, and brought down to a few rows", async ({ skip }) => {
  skip(!isInstalled("javac"), "javac is not installed");
  const [page, outputFor] = await Promise.all([openByHand(WRONG_JAVA), compiled(WRONG_JAVA)]);
  while (await page.isVisible("#hand-input")) {
    expect(await page.getByRole("button", { name: "Copy input" }).count()).toBe(1);
    // The focus is on Copy, which passes it to the box.
    await page.keyboard.press("Enter");
    await page.shows("#hand-copied").not.toBe("");
    const input = (await page.clipboard()).replaceAll("\r", "");
    expect(input).toBe(await page.textContent("#hand-input"));
    const output = await outputFor(input);
    await page.paste(inIntelliJ(input, output));
    await page.keyboard.press("Enter");
    await page.shows("#hand-choices button").toBe(`-17|${output}|0`);
    await page.pressNumber(output);
  }

  expect(await page.verdict()).toBe("wrong-answer");
  await page.shows("#verdict").toContain("the original judge fails anything but the number");
  expect(await page.getAttribute("#suspects li", "data-code")).toBe("previous-end");
  await page.push("Copy input");
  const input = (await page.clipboard()).replaceAll("\r", "");
  expect(Number.parseInt(input, 10)).toBeLessThanOrEqual(3);
  await page.shows("#failing-input, #output").toBe(`${input.trim()}|${await outputFor(input)}`);
});

test("lone numbers are taken unasked; right ones are not a pass, and lead to the command", async () => {
  const page = await openByHand(MENDED_JAVA);
  for (const nth of [1, 2, 3, 4]) {
    await page.shows("#hand-title").toBe(`Input ${nth} of 4`);
    const answer = await page.rightAnswer();
    await page.enter(nth === 2 ? `${await page.textContent("#hand-input")}${answer}` : answer);
    await page.shows("#hand-taken").toBe(`${answer} is right.`);
  }
  expect(await page.verdict()).toBe("undecided");
  await page.shows("#verdict").toContain("were not tried");
  await page.shows("#verdict").not.toContain("other text");
  expect(await page.innerText("#command")).toBe("node dice-and-lines.mjs judge 2170 Main.java");
});

test("it needs no program, asks about any other paste, and outlasts a reload", async () => {
  const page = await openJudge({ asNewcomer: true });
  await page.click("#by-hand");
  const { answer } = solve("dice-stacking", await page.textContent("#hand-input"));
  const pasted = `12\n<b>answer</b>: ${answer}`;
  await page.fill("#hand-output", pasted);
  await page.keyboard.press("Enter");
  await page.reload();
  await page.shows("#hand-choices pre, #hand-choices button").toBe(`${pasted}|12|${answer}`);
  await page.push(String(answer));
  await page.shows("#hand-taken, #hand-title").toBe(`${answer} is right.|Input 2 of 3`);

  for (const [button, verdict] of [
    ["It printed no number", "wrong-answer"],
    ["It crashed", "crash"],
    ["It never ended", "too-slow"],
  ]) {
    await page.fill("#hand-output", "Abort trap: 6");
    await page.keyboard.press("Enter");
    await page.push(button);
    expect(await page.verdict()).toBe(verdict);
    await page.push("Take back");
    await page.shows("#hand-title, #verdict").toBe("|Input 2 of 3");
  }
  await page.fill("#hand-output", "1 ".repeat(20_000));
  await page.keyboard.press("Enter");
  await page.shows("#hand-choices").toContain("too long");
  await page.push("Start again");
  await page.shows("#hand-title").toBe("Input 1 of 3");
});

test("runs stay with their program: through Judge and Undo, and never into a changed one", async () => {
  const page = await openByHand(WRONG_JAVA);
  await page.enter((await page.rightAnswer()) + 10);
  const waiting = await page.textContent("#hand-input");
  await page.click("#judge");
  await page.shows("#hand-title, #hand-input").toBe(`Optional: a smaller input|${waiting}`);

  await page.fill("#program", MENDED_JAVA);
  await page.shows("#changed").toContain("The program has changed");
  await page.shows(".old #verdict h2").toContain("wrong answer");
  await page.shows("#hand-steps button:visible").toBe("Start again");
  await page.click("#undo");
  await page.shows("#changed, #hand-input:visible").toBe(`|${waiting}`);

  await page.push("No more runs");
  await page.shows("#hand-input:visible").toBe("");
  await page.click("#judge");
  await page.shows("#hand-input:visible").toBe(waiting);

  await page.click("#redo");
  await page.click("#judge");
  await page.shows("#changed, #verdict, #hand-title").toBe("||Input 1 of 4");
});

test("a double click records one run", async () => {
  const page = await openByHand(WRONG_JAVA);
  // The second click falls on whatever is there by then, so this one is aimed at the same button.
  await page.click("#hand-crashed");
  await page.dispatchEvent("#hand-crashed", "click", { detail: 2 });
  await page.push("Take back");
  await page.shows("#verdict, #hand-title").toBe("|Input 1 of 4");
});

test("every step is accessible, on a phone and in Korean", async () => {
  const viewport = { width: 360, height: 650 };
  const page = await openByHand(WRONG_JAVA, {
    locale: "ko-KR",
    colorScheme: "dark",
    hasTouch: true,
    viewport,
  });
  const { y, height } = await page.locator("#hand-output").boundingBox();
  expect(y + height).toBeLessThan(viewport.height);
  await page.enter("1\n2");
  await page.expectAccessible();
  await page.pressNumber(1);
  expect(await page.verdict()).toBe("wrong-answer");
  expect((await page.locator("#verdict").boundingBox()).y).toBeGreaterThan(0);
  await page.expectAccessible();
  expect(await page.innerText("#outcome")).not.toMatch(/[a-z]{3} [a-z]/);
});
