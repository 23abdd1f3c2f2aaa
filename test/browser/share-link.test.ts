import { expect, test } from "vitest";
import { DICE_SAMPLE, LINES_SAMPLE } from "../support/inputs.ts";
import { openPage } from "./browser.ts";

// People keep these. This one must open in every later release.
const VERSION_1 = "#v=1&problem=line-drawing&input=4%0A1+3%0A2+5%0A3+5%0A6+7%0A&sum=85f401ae";

test("a version 1 link opens, and is what the page writes", async () => {
  const page = await openPage({ hash: VERSION_1 });
  await page.shows("#answer").toBe("5");
  expect(await page.inputValue("#input")).toBe(LINES_SAMPLE);
  await page.push("Copy share link");
  await expect.poll(page.clipboard).toBe(page.url());
});

test("a link carries the input exactly, also into a page that is already open", async () => {
  const input = `예제 입력 1 #&=%+ 🎲\n${DICE_SAMPLE}`;
  const page = await openPage();
  await page.solve("dice-stacking", input);
  await page.push("Copy share link");
  await page.shows("#copied").toBe("Link copied.");
  const link = await page.clipboard();
  await page.solve("line-drawing", LINES_SAMPLE);
  await page.goto(link);
  await page.shows("#answer").toBe("29");
  expect(await page.inputValue("#input")).toBe(input);
});

test.each([
  ["cut short", VERSION_1.slice(0, -16)],
  ["with a digit changed", VERSION_1.replace("6+7", "6+9")],
  ["with the other problem", VERSION_1.replace("line-drawing", "dice-stacking")],
  ["of an unknown version", VERSION_1.replace("v=1", "v=9")],
  ["of nonsense", "#%E0%A4%"],
])("a link %s gets a message", async (_, hash) => {
  const page = await openPage({ hash });
  await page.shows("#error").toContain("link is damaged");
  expect([await page.inputValue("#input"), page.asked("api/")]).toEqual(["", 0]);
});

test("editing a shared input takes the link out of the address", async () => {
  const page = await openPage({ hash: VERSION_1 });
  await page.type("#input", "1");
  expect(await page.evaluate("location.hash")).toBe("");
});

test("switching language rewords a damaged link's message, and keeps my answer on a whole link", async () => {
  const damaged = await openPage({ hash: "#v=1" });
  await damaged.selectOption("#lang", "ko");
  await damaged.shows("#error").toContain("손상");

  const whole = await openPage({ hash: VERSION_1 });
  await whole.fill("#mine", "4");
  await whole.selectOption("#lang", "ko");
  expect(await whole.inputValue("#mine")).toBe("4");
});

test("an input too long for a link is said to be", async () => {
  const page = await openPage();
  await page.solve("line-drawing", LINES_SAMPLE.padEnd(8000));
  await page.push("Copy share link");
  await page.shows("#copied").toContain("too long for a link");
});

test("where the browser will not copy, the link is shown", async () => {
  const page = await openPage({ hash: VERSION_1, permissions: [] });
  await page.push("Copy share link");
  await page.shows("#copied code").toBe(page.url());
});
