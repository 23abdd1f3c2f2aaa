// How long a verdict takes, and how often it comes with the faulty line or the true cause.

import { strictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { problemByName } from "@dice-and-lines/core/problems";
import { ROOT } from "../support/project.ts";
import { onLoadedPage } from "./judge-page.ts";
import { median, table, timeProcess, times } from "./measure.ts";
import labels from "./programs/labels.json";
import { cliPath, generated, site } from "./setup.ts";

const RIGHT = {
  C: ["programs/dice.c", "bench/programs/right/lines.c"],
  "C++": ["bench/programs/right/dice.cpp", "programs/lines.cpp"],
  Java: ["programs/Dice.java", "bench/programs/right/Lines.java"],
  Python: ["programs/dice.py", "bench/programs/right/lines.py"],
  JavaScript: ["bench/programs/right/dice.cjs", "bench/programs/right/lines.cjs"],
};
const LANGUAGES = { ".c": "C", ".cpp": "C++", ".java": "Java", ".py": "Python", ".js": "JavaScript" };
const inSeconds = (seconds) => seconds?.toFixed(1);

function inCommand(problem, path) {
  const started = performance.now();
  const { stdout } = spawnSync(process.execPath, [cliPath, "judge", problem, path, "--json"], {
    cwd: site.folder,
  });
  return { ...JSON.parse(stdout), wait: (performance.now() - started) / 1000 };
}

async function judged(browser, language, problem, path) {
  const runsOnPage = language === "Python" || language === "JavaScript";
  const page = runsOnPage
    ? await onLoadedPage(browser, site.url, problem, readFileSync(path, "utf8"))
    : undefined;
  return { language, problem, page, ...inCommand(problem, path) };
}

function scoreOf({ lines, causes }, { verdict, suspects, clues, failure }) {
  const named = [...clues.map(({ line }) => line), failure?.line].filter(Boolean);
  const hasLine = named.some((line) => lines.includes(line));
  const hasCause = [...suspects, ...clues].some(({ code }) => causes.includes(code));
  // A crash's own line is a fact, and blames nothing.
  const hasWrongLine = clues.some(({ line }) => line && !lines.includes(line));
  return [verdict !== "passed", hasLine, hasLine || hasCause, hasWrongLine];
}

export async function measureVerdicts(browser) {
  const [right, wrong] = [[], []];
  for (const [language, files] of Object.entries(RIGHT)) {
    for (const [index, problem] of Object.keys(problemByName).entries()) {
      const result = await judged(browser, language, problem, join(ROOT, "test", files[index]));
      strictEqual(`${result.verdict} ${result.page?.verdict ?? "passed"}`, "passed passed", files[index]);
      right.push(result);
    }
  }
  for (const [name, label] of Object.entries(labels)) {
    const problem = name.startsWith("dice") ? "dice-stacking" : "line-drawing";
    const result = await judged(
      browser,
      LANGUAGES[extname(name)],
      problem,
      join(ROOT, "test/bench/programs/wrong", name),
    );
    wrong.push({ ...result, score: scoreOf(label, result) });
    const codes = [...result.suspects, ...result.clues].map(({ code, line }) =>
      [code, line].join(" ").trim(),
    );
    console.log(name, result.verdict, inSeconds(result.wait), result.page ?? "", codes.join(", "));
  }

  const spread = (waits) =>
    waits[0] ? `${inSeconds(median(waits))} (${inSeconds(Math.max(...waits))})` : undefined;
  const waits = right.map(({ language, problem, wait, page }) => {
    const others = wrong.filter((each) => each.language === language && each.problem === problem);
    const ofWrong = (waitOf) => spread(others.map(waitOf));
    return [
      language,
      problem,
      inSeconds(wait),
      ofWrong((each) => each.wait),
      inSeconds(page?.wait),
      ofWrong((each) => each.page?.wait),
    ];
  });
  const scores = [...Object.keys(RIGHT), "all"].map((language) => {
    const group = wrong.filter((each) => language === "all" || each.language === language);
    return [
      language,
      ...[group, ...[0, 1, 2, 3].map((at) => group.filter(({ score }) => score[at]))].map(({ length }) =>
        String(length),
      ),
    ];
  });

  const { page } = right.find(({ language, problem }) => language === "Python" && problem === "line-drawing");
  const python = String(spawnSync("python3", ["-c", "import sys; print(sys.executable)"]).stdout).trim();
  const input = generated(problemByName["line-drawing"], 1_000_000, "apart");
  const oneRun = timeProcess(input, [python, join(ROOT, "test", RIGHT.Python[1])], 3) / 1000;
  return {
    waits: `${table([["language", "problem", "command, right", "command, wrong", "page, right", "page, wrong"], ...waits])}

The right Python line drawing program takes ${times(page.wait, oneRun)} as long on the page as one run of it in CPython on a million rows (\`apart\`).`,
    causes: table([
      ["language", "programs", "failed", "faulty line", "faulty line or true cause", "wrong line"],
      ...scores,
    ]),
  };
}
