import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { inputOf, LIMIT, LINES_SAMPLE } from "../support/inputs.ts";
import { temporaryFolder } from "../support/project.ts";
import { openPage } from "./browser.ts";

const apart = (length) =>
  inputOf(Array.from({ length }, (_, row) => [1e9 - 2000 * row - 7, 1e9 - 2000 * row]));

async function openLines() {
  const page = await openPage();
  await page.choose("line-drawing");
  return page;
}

test("a full-size file is solved in the worker, and never enters the text box", async () => {
  const page = await openLines();
  await page.fill("#input", "typed");
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route("**/worker-*", (route) => held.then(() => route.continue()));
  await page.openFile("full.txt", apart(1e6));
  await page.shows("#summary").toBe("Solving…");
  release();

  await page.shows("#answer").toBe("7000000");
  await page.shows("#where").toContain("because the input is large");
  await page.shows("#held p:first-child").toMatch(/^full\.txt 2\d\.\d MB$/);
  await page.shows("#working").toContain("Showing the first 200 of 1,000,000.");
  expect(await page.locator(".coverage .added").count()).toBe(200);
  expect(page.asked("api/")).toBe(0);

  await page.push("Back to the text box");
  expect(await page.inputValue("#input")).toBe("typed");
  expect(await page.locator("#answer").count()).toBe(0);
});

test("a large paste joins what was typed, and stays out of the text box", async () => {
  const page = await openLines();
  await page.evaluate((text) => navigator.clipboard.writeText(text), apart(20_000).replace("20000\n", ""));
  await page.fill("#input", "20000\n");
  await page.keyboard.press("ControlOrMeta+V");
  await page.shows("#answer").toBe("140000");
  await page.shows("#held-name").toBe("Pasted text");
  expect([await page.inputValue("#input"), page.asked("api/")]).toEqual(["20000\n", 0]);
});

test("a small file goes into the text box and to the function, whether chosen or dropped", async () => {
  const page = await openLines();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.push("Open a file")]);
  await chooser.setFiles({
    name: "in.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${LINES_SAMPLE}`, "utf16le"),
  });
  await page.shows("#answer").toBe("5");
  expect(await page.inputValue("#input")).toBe(LINES_SAMPLE);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1\n2 10\n"], "dropped.txt"));
    return transfer;
  });
  await page.dispatchEvent("#input", "drop", { dataTransfer });
  await page.shows("#answer").toBe("8");
  expect([page.asked("api/"), page.asked("worker")]).toEqual([2, 0]);
});

test("a fault in a large file names its line, and a file over the limit is refused", async () => {
  const page = await openLines();
  await page.openFile("long.txt", `${apart(20_000)}1 2\n`);
  await page.shows("#error").toMatch(/^Line 20002: /);

  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  const path = join(folder.path, "huge.txt");
  writeFileSync(path, "");
  truncateSync(path, LIMIT + 1);
  await page.setInputFiles("#file", path);
  await page.shows("#error").toContain("64 MiB");
});

test.each([
  ["no connection", undefined],
  ["413 as text", { status: 413, body: "Too large" }],
  ["429 with no body", { status: 429 }],
  ["502 as JSON", { status: 502, json: { errorMessage: "crashed" } }],
  ["503 as HTML", { status: 503, contentType: "text/html", body: "<h1>Paused</h1>" }],
  ["200 from a captive portal", { status: 200, contentType: "text/html", body: "<h1>Sign in</h1>" }],
])("on %s the worker answers, and the page says so", async (_, reply) => {
  const page = await openLines();
  await page.route("**/api/*", (route) => (reply ? route.fulfill(reply) : route.abort()));
  await page.push("Sample");
  await page.shows("#answer").toBe("5");
  await page.shows("#where").toContain("because the server did not answer");
});

test("when the worker cannot load either, the page says so and can try again", async () => {
  const page = await openLines();
  await page.context().route(/api\/|worker-/, (route) => route.abort());
  await page.push("Sample");
  await page.shows("#error").toContain("could not be started");
  await page.context().unrouteAll();
  await page.push("Solve");
  await page.shows("#answer").toBe("5");
});
