import { expect, test } from "vitest";
import { DICE_SAMPLE, LINES_SAMPLE } from "../../support/inputs.ts";
import { openPage } from "../support/browser.ts";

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

test("a damaged link leaves the user's input, and an address that names it", async () => {
  const page = await openPage();
  const home = page.url();
  await page.solve("line-drawing", "1\n0 9");
  await page.shows("#answer").toBe("9");
  await page.goto(`${page.url()}#v=1`);
  await page.shows("#error, #answer").toMatch(/link is damaged[^|]*$/);
  await page.goto(home + VERSION_1.slice(0, -3));
  await page.shows("#error, #answer").toMatch(/link is damaged[^|]*$/);
  expect(await page.draft()).toEqual(["line-drawing", "1\n0 9", ""]);
  expect(page.url()).toBe(`${home}?problem=line-drawing`);
});

test.each([").", "%22,", "。"])("%s after a whole link does no harm", async (punctuation) => {
  const page = await openPage({ hash: VERSION_1 + punctuation });
  await page.shows("#answer").toBe("5");
  await page.goto(new URL(`?problem=line-drawing${punctuation}`, page.url()).href);
  expect((await page.draft())[0]).toBe("line-drawing");
});

test("a link carries My answer, and is damaged if that is changed", async () => {
  const page = await openPage({ hash: VERSION_1 });
  await page.fill("#mine", "4");
  await page.push("Solve");
  await page.push("Copy share link");
  await expect.poll(page.clipboard).toMatch(/\/#v=2&.*&mine=4&sum=/);
  const { hash } = new URL(await page.clipboard());

  const friend = await openPage({ hash });
  await friend.shows("#check").toContain("is wrong");
  expect(await friend.draft()).toEqual(["line-drawing", LINES_SAMPLE, "4"]);
  await friend.goto(friend.url().replace("mine=4", "mine=5"));
  await friend.shows("#error").toContain("link is damaged");
});

test("the address opens a problem by name or number, and follows the choice", async () => {
  const page = await openPage({ path: "?problem=2170" });
  expect((await page.draft())[0]).toBe("line-drawing");
  for (const problem of ["dice-stacking", "line-drawing"]) {
    await page.choose(problem);
    expect(new URL(page.url()).search).toBe(`?problem=${problem}`);
    expect(await page.getAttribute("#to-judge", "href")).toBe(`judge?problem=${problem}`);
  }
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

test("where the browser will not copy, the keyboard can", async () => {
  const page = await openPage({ hash: VERSION_1, permissions: [] });
  await page.push("Copy share link");
  await page.shows("#copied code").toBe(page.url());
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ControlOrMeta+C");
  await page.context().grantPermissions(["clipboard-read"]);
  await expect.poll(page.clipboard).toBe(page.url());
});
