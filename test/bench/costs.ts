// Growth, untidy input, memory and starting.

import { statSync } from "node:fs";
import { join } from "node:path";
import { problemByName, problems } from "@dice-and-lines/core/problems";
import { reportedBy, table, timeProcess, times } from "./measure.ts";
import { builtUrl, cliPath, generated, inputOf, site, time } from "./setup.ts";

const lines = problemByName["line-drawing"];

async function growth(shape) {
  const [large, small] = [3_000_000, 300_000].map((count) => generated(lines, count, shape));
  return [
    `3,000,000 against 300,000 rows, \`${shape}\``,
    times(await time.library(large), await time.library(small)),
  ];
}

/** Against the shape that is quickest when clean, which makes these ratios the worst. */
async function untidy(long) {
  const text = String(long.bytes);
  const respelt = {
    "on one line": text.replaceAll("\n", " "),
    "comma-separated": text.replaceAll(" ", ","),
    "UTF-16": Buffer.from(`\ufeff${text}`, "utf16le"),
    "under the title `문제: 2170`": `문제: 2170\n${text}`,
    "in one string literal": `String input = "${text.replaceAll("\n", "\\n")}";`,
  };
  const rows = [];
  for (const [name, content] of Object.entries(respelt)) {
    const ms = await time.library(inputOf(lines, content, long.answer));
    rows.push([`${name} against clean, \`long\``, times(ms, await time.library(long))]);
  }
  return rows;
}

function peakMemory(sample, long) {
  const report =
    'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS*1024))';
  const peak = (input) =>
    reportedBy(input, [process.execPath, "--import", report, cliPath, "solve", input.name, input.path], 3);
  return [
    "the command's peak memory, sample and `long`",
    [sample, long].map((input) => `${(peak(input) / 1e6).toFixed(0)} MB`).join(" and "),
  ];
}

function commandStart(sample) {
  const bare = timeProcess(sample, [process.execPath, "-e", `console.log("${sample.answer}")`]);
  return ["the command on the sample, against Node printing one line", times(time.command(sample), bare)];
}

function coldStart(problem) {
  const bundle = `functions/${problem.name}.mjs`;
  const script = `const request = new Request("http://127.0.0.1/", { method: "POST", body: ${JSON.stringify(problem.sample)} });
    const started = performance.now();
    const { answer } = await (await (await import("${builtUrl(bundle)}")).default(request)).json();
    console.error(performance.now() - started);
    console.log(answer);`;
  const ms = reportedBy(inputOf(problem, problem.sample), [
    process.execPath,
    "--input-type=module",
    "-e",
    script,
  ]);
  const { size } = statSync(join(site.dist, bundle));
  return [
    `${problem.name} function: cold start, bundle`,
    `${ms.toFixed(0)} ms, ${(size / 1e3).toFixed(0)} kB`,
  ];
}

export async function measureCosts() {
  const sample = inputOf(lines, lines.sample);
  const long = generated(lines, lines.maxCount, "long");
  return table([
    ["what", "measured"],
    await growth("short"),
    await growth("long"),
    ...(await untidy(long)),
    peakMemory(sample, long),
    commandStart(sample),
    ...problems.map(coldStart),
  ]);
}
