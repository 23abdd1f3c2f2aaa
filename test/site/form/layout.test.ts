import { generateInput, problems } from "@dice-and-lines/core/problems";
import { expect, test } from "vitest";
import { openPage } from "../support/browser.ts";

const isOnScreen = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });

test.each([
  [1366, 650, ["#input", "#answer"]],
  [1093, 520, ["#input", "#answer"]],
  [360, 640, ["#answer"]],
  [640, 320, []],
])("at %ix%i the focus stays on the screen, with %j", async (width, height, selectors) => {
  const page = await openPage({ viewport: { width, height }, locale: "ko-KR" });
  for (const control of ["#sample", "#random", "#tricky button:visible", "[type=submit]:visible"]) {
    await page.locator(control).first().press("Enter");
    await page.waitForSelector("#answer");
    for (const selector of [":focus", ...selectors]) {
      expect(await isOnScreen(page, selector), `${selector} after ${control}`).toBe(true);
    }
  }
});

test("on a laptop, Solving… is on the screen", async () => {
  const page = await openPage({ viewport: { width: 1366, height: 650 } });
  await page.route("**/api/*", () => {});
  await page.push("Sample");
  expect(await isOnScreen(page, ".busy")).toBe(true);
});

test("changing language does not move the focus to an error", async () => {
  const page = await openPage();
  await page.solve("line-drawing", "1\n1 x2");
  await page.shows("#error").toContain("Line 2");
  await page.press("#lang", "ArrowDown");
  await page.shows("#error").toContain("2행");
  expect(await page.evaluate("document.activeElement.id")).toBe("lang");
});

test.each(problems)("on a phone every control of $name is 44 px each way", async ({ name }) => {
  const page = await openPage({ viewport: { width: 360, height: 640 }, path: `?problem=${name}` });
  await page.click("#tricky button:visible");
  await page.waitForSelector("#answer");
  const small = await page
    .locator(":is(a, button, select, summary, #problems label, input:not([type=radio])):visible")
    .evaluateAll((controls) =>
      controls
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map((each) => each.outerHTML),
    );
  expect(small).toEqual([]);
});

test.each([
  ["light", 360, "en-US"],
  ["light", 1100, "ko-KR"],
  ["dark", 360, "ko-KR"],
  ["dark", 1100, "en-US"],
])("%s at %i px in %s has no axe violation and no sideways scroll", async (colorScheme, width, locale) => {
  const page = await openPage({ colorScheme, locale, viewport: { width, height: 800 } });
  const expectSound = async (selector) => {
    await page.waitForSelector(selector);
    await page.expectAccessible();
  };

  for (const problem of problems) {
    await page.choose(problem.name);
    await page.click("#tricky button:visible");
    await page.fill("#mine", "28");
    await page.keyboard.press("Enter");
    await expectSound("#check");
    const shape = Object.keys(problem.shapes)[0];
    await page.openFile("large.txt", generateInput(problem, { shape, count: 1000, seed: 1 }).padEnd(300_000));
    await page.shows("#explanation").toContain("1,000");
    await expectSound("#held");
    await page.click("#release");
  }
  await page.solve("line-drawing", "1\n7 2");
  await expectSound(".note");
  await page.solve("line-drawing", "1\n1.5 2");
  await expectSound("#error:not(:empty)");
});
