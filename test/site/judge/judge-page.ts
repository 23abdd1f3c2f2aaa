import { expect } from "vitest";
import { openPage } from "../support/browser.ts";

const PROBLEMS = { 2116: "dice-stacking", 2170: "line-drawing" };

/** The quickest wrong programs to judge: they read nothing, so no faulty line is searched for. */
export const CONSTANT_NODE = "console.log(1);";
export const CONSTANT_PYTHON = "print(1)";

/** The command and the zip are unfolded, unless `asNewcomer`. */
export async function openJudge({ asNewcomer = false, ...options } = {}) {
  const page = await openPage({ path: "judge", ...options });
  if (!asNewcomer) await page.click("#elsewhere summary");
  return Object.assign(page, {
    program: () => page.evaluate('document.getElementById("program").value'),
    async start(source, problem = 2116) {
      await page.choose(PROBLEMS[problem]);
      await page.fill("#program", source);
      await page.click("#judge");
    },
    verdict: () => page.getAttribute("#verdict[data-verdict]", "data-verdict", { timeout: 300_000 }),
    /** Checks the verdict, and shows the whole report if it is another. */
    async expectVerdict(verdict, source, problem = 2116) {
      await page.start(source, problem);
      expect(await page.verdict(), await page.innerText("#outcome")).toBe(verdict);
    },
  });
}
