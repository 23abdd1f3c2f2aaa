// "Run on this input" is one run, and so far cheaper than a judging.

import { openJudge } from "./judge-page.ts";

export const INPUT = "3\n10 20\n30 45\n1 2\n";

/** A judge page that runs programs of this language on `INPUT`. */
export async function openOwnRun(language) {
  const page = await openJudge({ asNewcomer: true });
  await page.choose("line-drawing");
  await page.selectOption("#language", language);
  await page.fill("#program", "0");
  await page.click("#own summary");
  await page.fill("#own-input", INPUT);

  async function startOwn(source) {
    await page.fill("#program", source);
    await page.click("#own-run");
  }

  async function ownResult() {
    await page.waitForSelector("#own-result h2", { timeout: 100_000 });
    return page.$eval("#own-result", (result) => ({
      headline: result.querySelector("h2").textContent,
      summary: result.firstElementChild.textContent,
      output: result.querySelector("#own-output").textContent.trim(),
      errorOutput: result.querySelector("#own-error-output")?.textContent.trim() ?? "",
    }));
  }

  async function runOwn(source) {
    await startOwn(source);
    return ownResult();
  }

  return Object.assign(page, { startOwn, ownResult, runOwn });
}
