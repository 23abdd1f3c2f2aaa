import { problems } from "@dice-and-lines/core/problems";
import { expect, onTestFinished, test } from "vitest";
import { DICE_SAMPLE, LINES_SAMPLE, rowsOf, SAMPLES } from "../../support/inputs.ts";
import { paintCells } from "../../support/oracles.ts";
import { startSite } from "../../support/project.ts";
import { openPage } from "../support/browser.ts";

test.each(SAMPLES)(
  "the sample of %s is one click, and its function solves it",
  async (problem, sample, answer) => {
    const page = await openPage();
    await page.choose(problem);
    await page.push("Sample");
    await page.shows("[role=status] #answer").toBe(String(answer));
    await page.shows("#where").toBe("Solved on the server.");
    expect(await page.inputValue("#input")).toBe(sample);
    expect([page.asked(`api/${problem}`), page.asked("worker")]).toEqual([1, 0]);
    await page.shows("#statements > :visible").toContain(problem === "dice-stacking" ? "A↔F" : "counts once");
  },
);

test("markup stays text, in the input and in a file's name", async () => {
  const page = await openPage();
  await page.solve("line-drawing", "1\n<b>1</b> 2");
  await page.shows("#error").toContain("“<b>1</b>”");
  await page.openFile("<b>name.txt", LINES_SAMPLE.padEnd(300_000));
  await page.shows("#held-name").toBe("<b>name.txt");
  expect(await page.locator("form b").count()).toBe(0);
});

test("Ctrl/⌘ + Enter solves, and a change to either field takes the answer off the screen", async () => {
  const page = await openPage();
  for (const [keys, field] of [
    ["Control+Enter", "#input"],
    ["Meta+Enter", "#mine"],
  ]) {
    await page.fill("#input", DICE_SAMPLE);
    await page.keyboard.press(keys);
    await page.shows("#answer").toBe("29");
    expect(await page.inputValue("#input")).toBe(DICE_SAMPLE);
    await page.type(field, "1");
    expect((await page.innerText("#result")).trim()).toBe("");
    expect(await page.inputValue("#input")).toContain(DICE_SAMPLE);
  }
});

test("a slow reply never overwrites a newer one", async () => {
  const page = await openPage();
  // Holds back the first reply after it has fully arrived, when aborting the request can no longer stop it.
  await page.evaluate(() => {
    const realJson = Response.prototype.json;
    Response.prototype.json = async function () {
      Response.prototype.json = realJson;
      const body = await this.json();
      await new Promise((resolve) => Object.assign(window, { release: resolve }));
      return body;
    };
  });
  await page.solve("line-drawing", "1\n0 111");
  await expect.poll(() => page.evaluate("typeof release")).toBe("function");
  await page.shows("#summary").toBe("Solving…");
  await page.solve("line-drawing", "1\n0 222");
  await page.shows("#answer").toBe("222");
  await page.evaluate("release(), new Promise(requestAnimationFrame)");
  expect(await page.textContent("#answer")).toBe("222");
});

test("my answer is checked, and a known mistake is named", async () => {
  const page = await openPage();
  await page.fill("#input", DICE_SAMPLE);
  for (const [mine, selector, verdict] of [
    ["29", "#check", "is right"],
    ["28", "#check li", "with A, B or C"],
    ["3", "#check", "No known mistake"],
    ["2.5", "#error", "whole number"],
  ]) {
    await page.fill("#mine", mine);
    await page.keyboard.press("Enter");
    await page.shows(selector).toContain(verdict);
  }
});

test("My answer is never checked against an input that came after it", async () => {
  const page = await openPage();
  const other = "1\n1 2 3 4 5 6\n";
  for (const bringInput of [
    () => page.push("A best side of 4"),
    () => page.push("Random"),
    () => page.push("Sample"),
    () => page.openFile("in.txt", other),
    () => page.fill("#input", other),
    () => page.type("#input", " "),
    () => page.choose("line-drawing"),
  ]) {
    await page.push("Sample");
    await page.fill("#mine", "29");
    await page.push("Solve");
    await page.shows("#check").toContain("is right");
    await bringInput();
    await expect.poll(() => page.inputValue("#mine")).toBe("");
    await page.shows("#check").toBe("");
  }
});

test("My answer may be typed first, and stays while a refused input is corrected", async () => {
  const page = await openPage();
  await page.fill("#mine", "6");
  await page.solve("dice-stacking", "1\n1 2 3 4 5");
  await page.shows("#error").toContain("Line 2");
  await page.focus("#input");
  await page.keyboard.type(" 6");
  await page.push("Solve");
  await page.shows("#check").toContain("is right");
});

test("My answer stays through a new input until it has been checked", async () => {
  const page = await openPage();
  for (const bringInput of [
    () => page.fill("#input", "typed over"),
    () => page.push("Sample"),
    () => page.drop("in.txt", "1\n1 2 3 4 5 6\n"),
  ]) {
    await page.fill("#input", "typed");
    await page.fill("#mine", "7");
    await bringInput();
    await expect.poll(() => page.inputValue("#input")).not.toBe("typed");
    await page.waitForSelector(".busy", { state: "detached" });
    expect(await page.inputValue("#mine")).toBe("7");
  }
});

test.each(problems)("each tricky input of $name says what it tests", async ({ name, mistakes }) => {
  const page = await openPage({ path: `?problem=${name}` });
  for (const { tricky, does: message } of mistakes.filter(({ tricky }) => tricky)) {
    const { label, input: exposedBy } = tricky;
    await page.getByRole("button", { name: label.en, exact: true }).click();
    await page.shows("#where").toBe("Solved on the server.");
    const said = await page.innerText("#exposed");
    expect(said).toContain(message.en);
    const [, prints, answer] = /prints (\S+)\. The right answer is (\d+)/.exec(said);
    await page.shows("#answer").toBe(answer);
    await page.fill("#mine", prints);
    await page.keyboard.press("Enter");
    await page.shows("#check").toContain(message.en);
    await page.click("#copy-input");
    await expect.poll(page.clipboard).toBe(exposedBy);
  }
  await page.type("#input", "1");
  expect(await page.isVisible("#exposed")).toBe(false);
});

test.each([
  ["dice-stacking", /C\+\+ 2\ss, 128\sMB.*Sample output\s+29\s/s, "only six towers"],
  ["line-drawing", /C\+\+ 1\ss, 192\sMB.*Python 5\ss, 416\sMB.*Sample output\s+5\s/s, "drawn already"],
])("%s is stated with its limits and sample, and its method is folded", async (problem, stated, proof) => {
  const page = await openPage({ path: `?problem=${problem}` });
  expect(await page.getAttribute("#input", "placeholder")).not.toMatch(/\d/);
  expect(await page.innerText("#statements")).toMatch(stated);
  expect(await page.innerText("#statements")).not.toContain(proof);
  await page.click(".method summary:visible");
  expect(await page.innerText("#statements")).toContain(proof);
});

test("a random input is solved, and its answer can be copied", async () => {
  const page = await openPage();
  await page.choose("line-drawing");
  await page.push("Random");
  const first = await page.inputValue("#input");
  await page.push("Copy answer");
  await expect.poll(page.clipboard).toBe(String(paintCells(rowsOf(first))));
  await page.push("Random");
  expect(await page.inputValue("#input")).not.toBe(first);
});

test("the language follows the browser, can be switched, and is remembered", async () => {
  const page = await openPage({ locale: "ko-KR" });
  await page.solve("line-drawing", "1\n7 2");
  await page.shows("#summary .note").toContain("2행");
  expect(await page.getAttribute("html", "lang")).toBe("ko");
  expect(await page.title()).toBe("Dice & Lines: 정답과 풀이");
  await page.shows("#tricky legend").toBe("까다로운 입력");
  expect(await page.innerText("main")).not.toMatch(/\b[a-z]{2}/);
  await page.selectOption("#lang", "en");
  await page.shows(".note").toMatch(/Line 2.*right to left/);
  expect(await page.title()).toBe("Dice & Lines: solver");
  expect(await page.innerText("main")).not.toMatch(/[가-힣]/);
  await page.reload();
  expect(await page.getAttribute("html", "lang")).toBe("en");
});

test("Back gives a page in the language chosen since, and in that alone", async () => {
  const page = await openPage();
  await page.selectOption("#lang", "ko");
  await page.goto(`${page.url()}?problem=2170`);
  await page.selectOption("#lang", "en");
  await page.goBack();
  await page.push("Sample");
  await page.shows("#where").toBe("Solved on the server.");
  expect(await page.inputValue("#lang")).toBe("en");
  expect(await page.innerText("main")).not.toMatch(/[가-힣]/);
});

test("changing language offline keeps the result, the step and the focus", async () => {
  const page = await openPage();
  await page.solve("line-drawing", LINES_SAMPLE);
  await page.push("Previous");
  await page.context().setOffline(true);
  await page.selectOption("#lang", "ko");
  await page.shows(".caption").toContain("전체 4단계 중 3단계");
  await page.shows("#answer, #where, :focus").toBe("5|서버에서 풀었습니다.|이전");
  expect(page.asked("api/")).toBe(1);
});

test("without JavaScript, Enter in My answer does not guess the problem", async () => {
  const page = await openPage({ javaScriptEnabled: false });
  await page.fill("#input", LINES_SAMPLE);
  await page.press("#mine", "Enter");
  await page.push("Solve line drawing");
  await page.shows("pre").toMatch(/^5\n/);
  expect(page.asked("api/dice")).toBe(0);
});

test.each(SAMPLES)("without JavaScript the form solves %s", async (problem, sample, answer) => {
  const page = await openPage({ javaScriptEnabled: false });
  expect(await page.locator("button:visible").count()).toBe(problems.length);
  await page.fill("#input", sample);
  await page.fill("#mine", String(answer));
  await page.selectOption("#lang", "ko");
  await page.push(`Solve ${problem.replace("-", " ")}`);
  await page.shows("body > pre").toMatch(new RegExp(`^${answer}\n\n.*맞`));
});

test("a preview shows its branch as text, and calls its own function", async () => {
  const BRANCH = "기능/<b>굵게</b>";
  const site = await startSite({ CONTEXT: "branch-deploy", BRANCH, COMMIT_REF: "abcdef0123" });
  onTestFinished(site.stop);
  const page = await openPage({ url: site.url });
  await page.shows("#preview").toBe(`Preview ${BRANCH} abcdef0`);
  await page.push("Sample");
  await page.shows("#where").toBe("Solved on the server.");
});
