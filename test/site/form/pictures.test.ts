import { expect, test } from "vitest";
import { DICE_SAMPLE, inputOf, LINES_SAMPLE } from "../../support/inputs.ts";
import { openPage } from "../support/browser.ts";

const PHONE = { viewport: { width: 360, height: 640 }, path: "?problem=line-drawing" };
const units = (length, apart) => inputOf(Array.from({ length }, (_, row) => [apart * row, apart * row + 1]));
const boxesOf = (page, selector) =>
  page.$$eval(selector, (elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
const gapsBetween = (boxes) => boxes.slice(1).map(({ left }, at) => left - boxes[at].right);

test("the sweep marks each segment, and highlights the part that it adds", async () => {
  const page = await openPage();
  await page.solve("line-drawing", "4\n8 10\n0 4\n3 5\n2 5\n");
  await page.shows(".sweep .effect").toBe("separate +4|extends +1|contained +0|separate +2|total 7");
  const added = await page.$$eval(":is(.done, .current) .added", (bars) =>
    bars.map((bar) => `${bar.getAttribute("x")} ${bar.getAttribute("width")}`),
  );
  expect(added).toEqual(["0% 40%", "40% 10%", "80% 20%"]);
  await page.shows(".pieces").toMatch(/^\[0,\s5\]\s+\[8,\s10\]$/);
});

test("the sweep can be stepped through with buttons and with keys", async () => {
  const page = await openPage();
  await page.solve("line-drawing", LINES_SAMPLE);
  await page.push("Previous");
  await page.shows(".caption").toMatch(/^Step 3 of 4.*adds nothing.*partial total 4/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Home");
  await page.shows(".merged .effect").toBe("partial total 2");
  expect(await page.locator(".sweep > :not(.merged) .effect:visible").count()).toBe(1);
  await page.push("Next");
  await page.shows(".caption").toMatch(/^Step 2 of 4.*ended at 3/);
  expect(await page.locator(".merged .added").count()).toBe(2);
});

test("on a phone, a drawing shows its pieces apart and its labels clear", async () => {
  const page = await openPage(PHONE);
  for (const { input, pieces, isShortened } of [
    {
      input: "6\n-1000000000 -999999999\n-5 -4\n0 1\n2 3\n3 4\n999999999 1000000000",
      pieces: 5,
      isShortened: true,
    },
    { input: "2\n-1000000000 0\n1 1000000000", pieces: 2, isShortened: false },
    { input: "4\n-120 -110\n-118 -115\n-110 -105\n-104 -101", pieces: 2, isShortened: false },
    { input: units(199, 2), pieces: 8, isShortened: false },
    { input: units(30, 1e7), pieces: 8, isShortened: true },
  ]) {
    await page.solve("line-drawing", input);
    await page.waitForSelector(".merged");
    const bars = await boxesOf(page, ".merged .added");
    const labels = await boxesOf(page, ".merged text:not(.shortened)");
    expect(Math.min(...bars.map(({ width }) => width)), input).toBeGreaterThan(3);
    expect(gapsBetween(bars).filter((gap) => gap > 3).length + 1, input).toBe(pieces);
    expect(Math.min(...gapsBetween(labels)), input).toBeGreaterThan(2);
    expect((await page.locator(".merged .shortened").count()) > 0, input).toBe(isShortened);
  }
});

test.each([
  [2, "50%"],
  [100_000, "0.001%"],
])("the whole range of units %i apart fills its chart, whose top is %s", async (apart, top) => {
  const page = await openPage(PHONE);
  await page.solve("line-drawing", units(5000, apart));
  await page.shows("#answer, .coverage svg > text, .merged .effect").toBe(`5000|${top}|partial total 200`);
  const area = async (selector) =>
    (await boxesOf(page, selector)).reduce((sum, { width, height }) => sum + width * height, 0);
  expect((await area(".coverage .added")) / (await area(".coverage .track"))).toBeCloseTo(1, 1);
});

test("a lone short segment shows in the whole range beside a long one", async () => {
  const page = await openPage(PHONE);
  await page.solve("line-drawing", inputOf([...Array(300).fill([0, 1e7]), [1e9 - 1, 1e9]]));
  await page.waitForSelector(".coverage");
  expect((await boxesOf(page, ".coverage .added")).map(({ height }) => Math.round(height))).toEqual([64, 3]);
});

test.each([
  ["short", units(199, 2)],
  ["long", inputOf(Array.from({ length: 199 }, (_, row) => [row - 1e9, 1e9 - 199 + row]))],
])("among many %s segments, what the step adds is on the screen with the slider", async (_, input) => {
  const page = await openPage(PHONE);
  await page.solve("line-drawing", input);
  for (const key of ["End", "Home", "ArrowRight", "PageUp", "PageUp", "ArrowLeft"]) {
    await page.press("#step", key);
    await page.$eval("#step", (slider) => slider.scrollIntoView({ block: "end" }));
    const [{ top, bottom, left, right, width }] = await boxesOf(page, ".current .added");
    expect(Math.min(top, left, 640 - bottom, 360 - right, width - 3), key).toBeGreaterThan(0);
  }
  expect(
    await page.$eval(".sweep", (box) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ]),
  ).toEqual([0, 0]);
});

test("the merged line keeps what was drawn by steps that are out of view", async () => {
  const page = await openPage();
  await page.solve(
    "line-drawing",
    inputOf([[0, 13], ...Array.from({ length: 15 }, (_, row) => [row + 1, row + 2])]),
  );
  await page.shows(".merged .effect").toBe("total 16");
  const widths = await page.$$eval(".merged .added", (bars) => bars.map((bar) => bar.getAttribute("width")));
  expect(widths).toEqual(["62.5%", "12.5%", "12.5%", "12.5%"]);
});

test("a segment of no length neither starts a piece nor is extended", async () => {
  const page = await openPage();
  await page.solve("line-drawing", "3\n0 0\n5 5\n5 9");
  await page.shows(".sweep > :not(.merged) .effect").toMatch(/^no length.*separate \+4/);
  await page.shows(".sweep > :not(.merged) .effect").not.toContain("extends");
  await page.press("#step", "Home");
  await page.shows(".caption").toContain("has no length");
});

test("the dice show six totals with the best marked, and the tower of the one chosen", async () => {
  const page = await openPage();
  await page.solve("dice-stacking", DICE_SAMPLE);
  await page.shows(".totals button").toBe("A28|B28|C28|D29★ best|E29★ best|F28");
  const pips = () =>
    page.$$eval(".tower tbody tr", (rows) =>
      rows.map((row) =>
        [...row.querySelectorAll(".face")].map((face) => face.querySelectorAll("circle").length).join(""),
      ),
    );
  expect(await pips()).toEqual(["346", "236", "526", "356", "635"]);

  for (const [face, total] of [28, 28, 28, 29, 29, 28].entries()) {
    await page.locator(".totals button").nth(face).click();
    await page.shows(".tower tbody tr:first-child").toContain(`= ${total}`);
    expect((await pips()).at(-1)[0]).toBe("231654"[face]);
  }
  await page.selectOption("#lang", "ko");
  await page.shows("[aria-pressed=true]").toBe("F28");
});

test("a random tower is whole on a short screen", async () => {
  const page = await openPage({ viewport: { width: 1366, height: 500 } });
  await page.push("Random");
  await page.waitForSelector(".tower");
  expect(await page.$eval(".tower", (box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test.each([DICE_SAMPLE, DICE_SAMPLE.padEnd(300_000)])(
  "tower %# names each face, and gives opposite ones one colour",
  async (input) => {
    const page = await openPage();
    await page.openFile("in.txt", input);
    await page.shows(".tower tbody b").toBe("F |A |C |D |B |C |A |F |B |A |F |E |D |B |E ");
    const colours = await page.$$eval(".tower tbody td:nth-child(-n+3)", (cells) =>
      cells.map((cell) => [cell.textContent[0], getComputedStyle(cell.querySelector("rect")).fill]),
    );
    const { A, B, D, F } = Object.fromEntries(colours);
    expect([A === F, B === D, A === B]).toEqual([true, true, false]);
    await page.shows("#explanation figcaption").toMatch(/A↔F\s+B↔D\s+C↔E/);
  },
);

test("a tall tower fits a phone, and says what it leaves out", async () => {
  const page = await openPage({ viewport: PHONE.viewport, locale: "ko-KR" });
  await page.openFile("in.txt", inputOf(Array(10_000).fill([1, 2, 3, 4, 5, 6])));
  await page.shows("#explanation").toContain("주사위 10,000개 중 처음 200개");
  expect(await page.$eval(".tower", (box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
