// Programs that are functions. Their times and endings are made up, so nothing waits.

import { judge, judgedProblems } from "@dice-and-lines/judge";

export const dice = judgedProblems["dice-stacking"];
/** Full size is smaller here, just large enough to be slow to read, and has fewer shapes. */
export const lines = {
  ...judgedProblems["line-drawing"],
  maxCount: 100_000,
  fullSizeShapes: ["apart", "sorted", "equal"],
  hardestRows: undefined,
};

export function numbersOf(input) {
  const numbers = JSON.parse(`[${input.trim().replace(/\s/g, ",")}]`);
  return new Int32Array(numbers).subarray(1);
}

/** A right program, apart from what `behave` returns. */
export function program(problem, behave, facts = {}) {
  const run = async (input, request) => {
    const rows = numbersOf(new TextDecoder().decode(input));
    // It is also given the other problem's sample.
    if (rows.length !== request.count * problem.columns.length) {
      return { ending: "crashed", output: "", errorOutput: "", seconds: 0.01 };
    }
    const answer = problem.solve(rows);
    const own = await behave({ ...request, rows, answer });
    const result = { ending: "finished", errorOutput: "", seconds: 0.01, ...own };
    const late = result.seconds > request.seconds && { ending: "timed-out", seconds: request.seconds };
    return { ...result, output: String(own?.output ?? answer), ...late };
  };
  return { run, language: "python", source: "", ...facts };
}

export const codesOf = (causes) => causes.map(({ code }) => code);

/** As the command judges, unless the options say otherwise. */
export const judged = (problem, behave, options = {}, facts = {}) =>
  judge(problem, program(problem, behave, facts), { isTimed: true, ...options });

export const cluesFor = async (...given) => codesOf((await judged(...given)).clues);

export const wrongIf = (test) => (request) => (test(request) ? { output: -1 } : {});
export const isSorted = (rows) => rows.every((x, at) => at % 2 === 1 || at === 0 || rows[at - 2] <= x);
export const hasTies = (rows) => new Set(rows).size < rows.length;
export const isFarOut = (rows) => rows.some((end) => Math.abs(end) > 10_000);
