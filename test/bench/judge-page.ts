// Times the judge page from the press of its button to the verdict.

import { strictEqual } from "node:assert";
import { WRONG_PYTHON } from "../site/judge/judge-programs.ts";
import { median } from "./measure.ts";

const VISITS = 5;

/** Seconds until the verdict is final (`wait`), and until a failing input is shown (`shown`). */
export async function timeJudging(page, problem, source) {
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

/** Judges a wrong line drawing program on a new page, whose cache is empty. Sizes are in MB. */
export async function firstVisit(page, url, source) {
  await page.goto(`${url}judge`);
  const { verdict, shown } = await timeJudging(page, "line-drawing", source);
  strictEqual(verdict, "wrong-answer");
  const files = await page.evaluate("performance.getEntries().map((entry) => entry.toJSON())");
  const megabytes = (size) => files.reduce((sum, file) => sum + (file[size] ?? 0), 0) / 1e6;
  return { shown, raw: megabytes("decodedBodySize"), sent: megabytes("encodedBodySize") };
}

async function visit(browser, url) {
  const page = await browser.newPage();
  const first = await firstVisit(page, url, WRONG_PYTHON);
  const second = await timeJudging(page, "line-drawing", `${WRONG_PYTHON}\n`);
  strictEqual(second.verdict, "wrong-answer");
  await page.close();
  return { ...first, loaded: second.shown };
}

/** Rows of `[what, measured]`, each the median of several visits. `url` ends in a slash. */
export async function measureJudgePage(browser, url) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await visit(browser, url));
  const middle = (name) => median(visits.map((each) => each[name])).toFixed(1);
  return [
    ["A wrong Python program to its smallest failing input, on a first visit", `${middle("shown")} s`],
    ["The same, with Python loaded", `${middle("loaded")} s`],
    ["Downloaded on a first Python visit", `${middle("raw")} MB, ${middle("sent")} MB compressed`],
  ];
}
