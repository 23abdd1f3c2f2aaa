import { expect, test } from "vitest";
import { openPage } from "../support/browser.ts";

const chosen = (page) => page.inputValue("[name=problem]:checked");

test("both pages have the same navigation, which marks the page and carries the problem", async () => {
  const page = await openPage({ backForwardCache: true });
  await page.choose("line-drawing");
  await page.shows("nav [aria-current=page]").toBe("Solve an input");
  await page.click("nav #to-judge");
  await page.shows("nav [aria-current=page]").toBe("Judge my program");
  await expect.poll(() => chosen(page)).toBe("line-drawing");
  await page.goBack();
  expect(await page.wasRestored()).toBe(true);
  await page.goForward();
  await page.choose("dice-stacking");
  await page.click("nav #to-form");
  await page.shows("nav [aria-current=page]").toBe("Solve an input");
  await expect.poll(() => chosen(page)).toBe("dice-stacking");
});

test.each(["?problem=Line-Drawing", "judge/?problem=LINE-DRAWING"])(
  "/%s opens on its problem",
  async (path) => {
    expect(await chosen(await openPage({ path }))).toBe("line-drawing");
  },
);
