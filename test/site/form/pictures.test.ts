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
  await page
    .shows(".verdict")
    .toBe("separate +4 · so far 4|extends +1 · so far 5|contained +0 · so far 5|separate +2 · so far 7");
  const added = await page.$$eval(".steps .added", (bars) =>
    bars.map((bar) => `${bar.getAttribute("x")} ${bar.getAttribute("width")}`),
  );
  expect(added).toEqual(["0% 40%", "40% 10%", "80% 20%"]);
  await page.shows(".pieces li").toBe("[0, 5]|[8, 10]");
});

test("the sweep can be stepped through with buttons and with keys", async () => {
  const page = await openPage();
  await page.solve("line-drawing", LINES_SAMPLE);
  await page.push("Previous");
  await page.shows(".caption").toMatch(/^Step 3 of 4.*adds nothing.*partial total 4/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Home");
  await page.shows(".merged .total").toBe("partial total 2");
  expect(await page.locator(".verdict:visible").count()).toBe(1);
  await page.push("Next");
  await page.shows(".caption").toMatch(/^Step 2 of 4.*ended at 3/);
  expect(await page.locator(".merged .added").count()).toBe(2);
});

test.each([
  ["6\n-1000000000 -999999999\n-5 -4\n0 1\n2 3\n3 4\n999999999 1000000000", 5, true],
  ["2\n-1000000000 0\n1 1000000000", 2, false],
  ["4\n-120 -110\n-118 -115\n-110 -105\n-104 -101", 2, false],
  [units(199, 2), 199, false],
  [units(30, 1e7), 30, true],
])(
  "on a phone, drawing %# shows its pieces apart and its labels clear",
  async (input, pieces, isShortened) => {
    const page = await openPage(PHONE);
    await page.solve("line-drawing", input);
    await page.waitForSelector(".merged");
    const bars = await boxesOf(page, ".merged .added");
    expect(Math.min(...bars.map(({ width }) => width))).toBeGreaterThan(3);
    expect(gapsBetween(bars).filter((gap) => gap > 3).length + 1).toBe(pieces);
    expect(Math.min(...gapsBetween(await boxesOf(page, ".merged .axis text")))).toBeGreaterThan(2);
    expect((await page.locator(".merged .shortened").count()) > 0).toBe(isShortened);
  },
);

test.each([
  [2, 0.5],
  [100_000, 0],
])("the whole range of units %i apart fills %f of its chart", async (apart, share) => {
  const page = await openPage(PHONE);
  await page.solve("line-drawing", units(5000, apart));
  await page.shows("#answer, .merged .total").toBe("5000|partial total 200");
  const area = async (selector) =>
    (await boxesOf(page, selector)).reduce((sum, { width, height }) => sum + width * height, 0);
  expect((await area(".coverage .added")) / (await area(".coverage .track"))).toBeCloseTo(share, 2);
});

test.each([14, 199])(
  "with %i segments the current step is in view, at first and after a move",
  async (count) => {
    const page = await openPage(PHONE);
    await page.solve("line-drawing", units(count, 2));
    await page.waitForSelector(".merged");
    const isInView = async () => {
      const [box, bar, footer] = await boxesOf(page, ".sweep, .current .added, .merged");
      return bar.top >= box.top && bar.bottom <= footer.top && bar.left >= box.left && bar.right <= box.right;
    };
    await expect.poll(isInView).toBe(true);
    await page.press("#step", "Home");
    await expect.poll(isInView).toBe(true);
  },
);

test("a segment of no length neither starts a piece nor is extended", async () => {
  const page = await openPage();
  await page.solve("line-drawing", "3\n0 0\n5 5\n5 9");
  await page.shows(".verdict").toMatch(/^no length.*separate \+4/);
  await page.shows(".verdict").not.toContain("extends");
  await page.press("#step", "Home");
  await page.shows(".caption").toContain("has no length");
});

test("the dice show six totals with the best marked, and the tower of the one chosen", async () => {
  const page = await openPage();
  await page.solve("dice-stacking", DICE_SAMPLE);
  await page.shows(".totals li").toBe("A28|B28|C28|D29★ best|E29★ best|F28");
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
