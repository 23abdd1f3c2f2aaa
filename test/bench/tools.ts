// The command's other jobs, and the pages.

import { execFileSync } from "node:child_process";
import { generateInput, problemByName } from "@dice-and-lines/core/problems";
import { measureJudgePage } from "./judge-page.ts";
import { median, table } from "./measure.ts";
import { cliPath, site } from "./setup.ts";

function timeCommand(args) {
  const started = performance.now();
  execFileSync(process.execPath, [cliPath, ...args], { cwd: site.folder, stdio: "ignore" });
  return [`\`${args.join(" ")}\``, `${((performance.now() - started) / 1000).toFixed(2)} s`];
}

async function timePaste(browser, count) {
  const text = generateInput(problemByName["line-drawing"], { shape: "short", count, seed: 1 });
  const times = [];
  while (times.length < 5) {
    const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
    await page.goto(`${site.url}?problem=line-drawing`);
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.focus("#input");
    const started = performance.now();
    await page.keyboard.press("ControlOrMeta+V");
    await page.keyboard.press("ControlOrMeta+Enter");
    await page.waitForSelector("#answer");
    times.push(performance.now() - started);
    await page.close();
  }
  return [
    `Pasting ${Math.round(text.length / 1000)} kB into the form, until its answer`,
    `${(median(times) / 1000).toFixed(2)} s`,
  ];
}

export async function measureTools(browser) {
  const rows = [
    ["what", "measured"],
    timeCommand(["generate", "2170", "--count", "10"]),
    timeCommand(["generate", "2170", "--count", "1000000"]),
    timeCommand(["tests", "2116", "dice"]),
    timeCommand(["tests", "2170", "lines"]),
  ];
  for (const count of [1200, 12_000, 120_000]) rows.push(await timePaste(browser, count));
  return { tools: table([...rows, ...(await measureJudgePage(browser, site.url))]) };
}
