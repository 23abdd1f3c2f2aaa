import axe from "axe-core";
import { afterAll, expect, inject, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";

/** With the back/forward cache and without, each launched when it is first needed. */
const browsers = new Map();
afterAll(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

/** Opens a page, and fails the test on any script error, policy violation or third-party request. */
export async function openPage({
  url = inject("url"),
  path = "",
  hash = "",
  backForwardCache = false,
  ...options
} = {}) {
  if (!browsers.has(backForwardCache))
    browsers.set(backForwardCache, await launchChromium({ backForwardCache }));
  const context = await browsers.get(backForwardCache).newContext({
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  const requests = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
  );
  context.on("request", (request) => requests.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
    expect(requests.filter((address) => !address.startsWith(url) && !address.startsWith("blob:"))).toEqual(
      [],
    );
  });
  await page.addInitScript(() =>
    addEventListener("pageshow", ({ persisted }) => Object.assign(window, { wasRestored: persisted })),
  );
  await page.goto(url + path + hash);

  // A page that comes out of the cache has no load event, for which Playwright would wait.
  const travel = (go) => async () => {
    await go.call(page, { waitUntil: "commit" });
    await expect.poll(() => page.evaluate("window.wasRestored")).toBeDefined();
  };
  if (backForwardCache)
    Object.assign(page, { goBack: travel(page.goBack), goForward: travel(page.goForward) });

  return Object.assign(page, {
    /** How many requests were made to addresses that hold `part`. */
    asked: (part) => requests.filter((address) => address.includes(part)).length,
    /** Whether the page was last shown from the back/forward cache. */
    wasRestored: () => page.evaluate("window.wasRestored"),
    choose: (problem) => page.check(`[name=problem][value=${problem}]`),
    push: (name) => page.getByRole("button", { name }).click(),
    shows: (selector) => expect.poll(async () => (await page.locator(selector).allTextContents()).join("|")),
    clipboard: () => page.evaluate("navigator.clipboard.readText()"),
    openFile: (name, content) =>
      page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) }),
    /** Into whatever has the focus. */
    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press("ControlOrMeta+V");
    },
    async drop(name, content, type = "") {
      const dataTransfer = await page.evaluateHandle(
        ([name, content, type]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([content], name, { type }));
          return transfer;
        },
        [name, content, type],
      );
      await page.dispatchEvent("main", "drop", { dataTransfer });
    },
    /** The form's problem, input and My answer. */
    draft: () =>
      page.$$eval("[name=problem]:checked, #input, #mine", (fields) => fields.map(({ value }) => value)),
    /** Whether any of it is in the screen's bottom right corner, where Netlify may put its badge. */
    isUnderBadge: (selector) =>
      page.$eval(selector, (element) => {
        const { top, bottom, right } = element.getBoundingClientRect();
        return right > innerWidth - 216 && bottom > innerHeight - 92 && top < innerHeight;
      }),
    /** No axe violation, and no sideways scroll. */
    async expectAccessible() {
      if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
      // The rest of axe's results are large, and slow to make and to send.
      const violations = await page.evaluate(async () => {
        const results = await window.axe.run({ resultTypes: ["violations"] });
        return results.violations;
      });
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
    },
    async solve(problem, input) {
      await page.choose(problem);
      await page.fill("#input", input);
      await page.click("[type=submit]:visible");
    },
  });
}
