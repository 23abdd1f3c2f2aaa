// Times the judge page from the press of its button to the verdict.

import { strictEqual } from "node:assert";
import { WRONG_PYTHON } from "../site/judge/judge-programs.ts";
import { median } from "./measure.ts";

const VISITS = 5;

/** Seconds until the verdict is final, and until a failing input is shown. */
async function timeJudging(page, problem, source) {
  await page.check(`[value=${problem}]`);
  await page.fill("#program", source);
  return page.evaluate(`new Promise((resolve) => {
    const started = performance.now();
    let shown;
    document.getElementById("judge").click();
    new MutationObserver(() => {
      const wait = (performance.now() - started) / 1000;
      if (document.getElementById("failing-input")) shown ??= wait;
      const { verdict } = document.getElementById("verdict").dataset;
      if (verdict) resolve({ verdict, wait, shown });
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-verdict"] });
  })`);
}

/** Judges a program on a page that has started Python already. */
export async function onLoadedPage(browser, url, problem, source) {
  const page = await browser.newPage();
  await page.goto(`${url}judge`);
  await timeJudging(page, "line-drawing", WRONG_PYTHON);
  const result = await timeJudging(page, problem, source);
  await page.close();
  return result;
}

/** With an empty cache. */
async function visit(browser, url) {
  const page = await browser.newPage();
  await page.goto(`${url}judge`);
  const first = await timeJudging(page, "line-drawing", WRONG_PYTHON);
  const files = await page.evaluate("performance.getEntries().map((entry) => entry.toJSON())");
  const megabytes = (size) => files.reduce((sum, file) => sum + (file[size] ?? 0), 0) / 1e6;
  const second = await timeJudging(page, "line-drawing", `${WRONG_PYTHON}\n`);
  strictEqual(`${first.verdict} ${second.verdict}`, "wrong-answer wrong-answer");
  await page.close();
  return {
    first: first.shown,
    loaded: second.shown,
    raw: megabytes("decodedBodySize"),
    sent: megabytes("encodedBodySize"),
  };
}

/** Rows of `[what, measured]`, each the median of several visits. `url` ends in a slash. */
export async function measureJudgePage(browser, url) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await visit(browser, url));
  const middle = (name) => median(visits.map((each) => each[name])).toFixed(1);
  return [
    ["A wrong Python program to its smallest failing input, on a first visit", `${middle("first")} s`],
    ["The same, with Python loaded", `${middle("loaded")} s`],
    ["Downloaded on a first Python visit", `${middle("raw")} MB, ${middle("sent")} MB compressed`],
  ];
}
