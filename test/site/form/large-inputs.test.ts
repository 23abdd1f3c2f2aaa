// What is kept of an input that is too large for the text box, or even for the tab's storage.

import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { LINES_SAMPLE } from "../../support/inputs.ts";
import { openPage } from "../support/browser.ts";

const path = "?problem=line-drawing";
const KEPT = "Kept in this tab only.";
/** Too large for the tab's storage, and quick to solve. */
const huge = (length) => `1\n0 ${length}\n`.padEnd(4_000_001);

async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.push("Save as a file")]);
  return text(await download.createReadStream());
}

async function visitJudgeAndReturn(page) {
  await page.click("#to-judge");
  await page.waitForSelector("#program");
  await page.click("#to-form");
}

test("a large paste with a mistake lasts through a reload, and can be saved", async () => {
  const page = await openPage({ path });
  const input = "1\n1 2x\n".padEnd(300_000);
  await page.focus("#input");
  await page.paste(input);
  await page.shows("#error").toMatch(/^Line 2: .*save the input as a file/);
  await page.reload();
  expect((await saved(page)) === input).toBe(true);
});

test("a huge file and a huge paste last through a visit to the judge, and through a reload", async () => {
  const page = await openPage({ path });
  const dialogs = [];
  page.on("dialog", (dialog) => dialogs.push(dialog.type()) && dialog.accept());
  await page.openFile("in.txt", huge(7));
  await page.shows("#kept, #answer").toBe(`${KEPT}|7`);
  await visitJudgeAndReturn(page);
  await page.shows("#held-name, #kept, #answer").toBe(`in.txt|${KEPT}|7`);

  await page.paste(huge(8));
  await page.shows("#kept, #answer").toBe(`${KEPT}|8`);
  await page.reload();
  await page.shows("#held-name, #answer").toBe("Pasted text|8");
  expect((await saved(page)) === huge(8)).toBe(true);
  await page.push("Undo");
  await page.shows("#held-name, #answer").toBe("in.txt|7");
  expect(dialogs).toEqual([]);
});

test("only the last four huge inputs stay in the browser, and no other tab can read them", async () => {
  const page = await openPage({ path });
  for (const length of [1, 2, 3, 4, 5]) {
    await page.openFile("in.txt", huge(length));
    await page.shows("#kept, #answer").toBe(`${KEPT}|${length}`);
  }
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  const holdsText = () =>
    otherTab.evaluate(async () => {
      const responses = await (await caches.open("large-inputs")).matchAll();
      const texts = await Promise.all(responses.map((response) => response.text()));
      return texts.map((stored) => stored.includes(" ".repeat(20)));
    });
  await expect.poll(holdsText).toEqual([false, false, false, false]);
  expect(await otherTab.evaluate("JSON.stringify([localStorage, sessionStorage])")).not.toContain("shelved");

  await otherTab.evaluate('caches.delete("large-inputs")');
  await page.reload();
  await page.shows("#error").toContain("could not keep your input");
});

test("where the browser has no room, the page says so, asks before it is left, and keeps the typed text", async () => {
  const page = await openPage({ path });
  await page.evaluate(() => {
    Cache.prototype.put = () => Promise.reject(new DOMException("Full", "QuotaExceededError"));
  });
  await page.fill("#input", "typed");
  await page.paste(huge(7));
  await page.shows("#kept, #answer").toBe("Reloading or leaving the page will lose this input.|7");
  const dialogs = [];
  page.on("dialog", (dialog) => dialogs.push(dialog.type()) && dialog.accept());
  await visitJudgeAndReturn(page);
  expect(dialogs).toEqual(["beforeunload"]);
  await page.shows("#error").toContain("could not keep your input");
  await page.push("Undo");
  expect(await page.inputValue("#input")).toBe("typed");
});

test("Back from the judge finds the step that was shown", async () => {
  const page = await openPage({ path, backForwardCache: true });
  await page.openFile("in.txt", LINES_SAMPLE.padEnd(4_000_001));
  await page.shows("#kept").toBe(KEPT);
  await page.push("Previous");
  await page.click("#to-judge");
  await page.waitForSelector("#program");
  await page.goBack();
  await page.shows("#held-name, #answer, .caption strong").toBe("in.txt|5|Step 3 of 4.");
});
