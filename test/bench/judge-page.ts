// Times the judge page from the press of its button to the verdict.

import { strictEqual } from "node:assert";
import { RIGHT_PYTHON, WRONG_PYTHON } from "../site/judge/judge-programs.ts";
import { median } from "./measure.ts";

const VISITS = 5;

async function timeJudging(page, problem, source, verdict) {
  await page.check(`[value=${problem}]`);
  await page.fill("#program", source);
  const milliseconds = await page.evaluate(`new Promise((resolve) => {
    const started = performance.now();
    document.getElementById("judge").click();
    new MutationObserver(() => resolve(performance.now() - started))
      .observe(document.getElementById("verdict"), { attributeFilter: ["data-verdict"] });
  })`);
  strictEqual(await page.getAttribute("#verdict", "data-verdict"), verdict);
  return milliseconds / 1000;
}

/** With an empty cache. */
async function visit(browser, url) {
  const page = await browser.newPage();
  await page.goto(`${url}judge`);
  const first = await timeJudging(page, "line-drawing", WRONG_PYTHON, "wrong-answer");
  const files = await page.evaluate("performance.getEntries().map((entry) => entry.toJSON())");
  const megabytes = (size) => files.reduce((sum, file) => sum + (file[size] ?? 0), 0) / 1e6;
  const wrong = await timeJudging(page, "line-drawing", WRONG_PYTHON, "wrong-answer");
  const right = await timeJudging(page, "dice-stacking", RIGHT_PYTHON, "passed");
  await page.close();
  return { first, wrong, right, raw: megabytes("decodedBodySize"), sent: megabytes("encodedBodySize") };
}

/** Rows of `[what, measured]`, each the median of several visits. `url` ends in a slash. */
export async function measureJudgePage(browser, url) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await visit(browser, url));
  const middle = (name) => median(visits.map((each) => each[name])).toFixed(1);
  return [
    ["A wrong Python program to its smallest failing input, on a first visit", `${middle("first")} s`],
    ["The same, with Python loaded", `${middle("wrong")} s`],
    ["A right Python dice program through all cases, with Python loaded", `${middle("right")} s`],
    ["Downloaded on a first Python visit", `${middle("raw")} MB, ${middle("sent")} MB compressed`],
  ];
}
