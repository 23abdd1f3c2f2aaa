// The judge in core, on programs that are functions. Their times and endings are made up, so nothing here waits.

import { problemByName, problems } from "@dice-and-lines/core/problems";
import { casesFor, filesOf, judge } from "@dice-and-lines/judge";
import { expect, test } from "vitest";
import { totalsOf } from "../../core/src/problems/dice-stacking/solver.ts";
import { judging } from "../../core/src/problems/index.ts";
import { importBuilt } from "../support/doors.ts";

const { solve } = await importBuilt("package/index.js");
const dice = problemByName["dice-stacking"];
/** Full size is smaller here, and just large enough to be slow to read. */
const lines = { ...problemByName["line-drawing"], maxCount: 100_000 };

/** A right program, apart from what `behave` returns. */
function program(problem, behave, facts = { language: "python" }) {
  const run = async (input, request) => {
    const rows = Int32Array.from(new TextDecoder().decode(input).trim().split(/\s/).slice(1), Number);
    const own = await behave({ ...request, rows, answer: problem.solve(rows) });
    const result = { ending: "finished", errorOutput: "", seconds: 0.01, ...own };
    const output = String(own?.output ?? problem.solve(rows));
    const isLate = result.seconds > request.seconds;
    return { ...result, output, ...(isLate && { ending: "timed-out", seconds: request.seconds }) };
  };
  return { run, ...facts };
}
const codesOf = (causes) => causes.map(({ code }) => code);
const timed = (behave, facts) => judge(lines, program(lines, behave, facts), { isTimed: true });
const cluesFor = async (problem, behave, options) =>
  (await judge(problem, program(problem, behave), options)).clues;
const isSorted = (rows) => rows.every((start, at) => at % 2 === 1 || at === 0 || rows[at - 2] <= start);

test.each(problems)("every case for $name is one that the statement allows, up to full size", (problem) => {
  for (const each of casesFor(problem)) {
    const [input, output] = Object.values(filesOf(problem, each));
    const { answer, count, notes } = solve(problem.name, input);
    expect([`${answer}\n`, notes]).toEqual([new TextDecoder().decode(output), []]);
    expect(each.isFullSize).toBe(count === problem.maxCount);
  }
});

test("lines are also sent all equal, as long as can be, and rising then falling", () => {
  const names = casesFor(problemByName["line-drawing"]).map(({ name }) => name.slice(4));
  expect(names.slice(-3)).toEqual(["equal-1000000", "longest-1000000", "rise-and-fall-1000000"]);
});

test("each letter and each number is the only best bottom of some small tower", () => {
  const found = casesFor(dice)
    .filter(({ name }) => name.includes("best-bottom"))
    .map(({ makeRows }, index) => {
      const totals = totalsOf(makeRows());
      const best = [...totals.keys()].filter((face) => totals[face] === Math.max(...totals));
      return best.map((face) => (index < 6 ? "ABCDEF"[face] : makeRows()[face])).join("+");
    });
  expect(found.join("")).toBe("ABCDEF123456");
});

test("three-bottoms gives the best of A, B and C", () => {
  for (const { makeRows } of casesFor(dice).filter(({ name }) => name.includes("best-bottom"))) {
    const [a, b, c] = totalsOf(makeRows());
    expect(dice.mistakes.find(({ code }) => code === "three-bottoms").prints(makeRows())).toBe(
      Math.max(a, b, c),
    );
  }
});

test.each([dice, lines])("no further mistake of $name is taken for another", async (problem) => {
  for (const { code, prints } of judging[problem.name].moreMistakes()) {
    const report = await judge(
      problem,
      program(problem, ({ rows }) => ({ output: prints(rows) })),
    );
    expect(codesOf(report.suspects)).toEqual([code]);
  }
});

test("a mistake that gives the failing output is no suspect unless it gives the others too", async () => {
  const report = await judge(
    lines,
    program(lines, ({ answer }) => ({ output: answer + 1 })),
  );
  expect(
    solve("line-drawing", report.failure.input, { mine: report.failure.output }).check.suspects,
  ).not.toEqual([]);
  expect([report.suspects, report.clues]).toEqual([[], []]);
});

test("the numbers of a failing input are made small too", async () => {
  const wrongFarOut = ({ rows }) => (rows.some((end) => end > 100) ? { output: -1 } : {});
  const { failure } = await judge(lines, program(lines, wrongFarOut));
  expect(failure.count).toBe(1);
  expect(Number(failure.input.trim().split(" ")[1])).toBeLessThanOrEqual(200);
});

test("a program with two mistakes hears of the one in its smallest input", async () => {
  const twice = ({ rows }) => (isSorted(rows) && rows[0] >= 0 ? {} : { output: -1 });
  const once = ({ rows }) => (isSorted(rows) ? {} : { output: -1 });
  const [[both], [one]] = [await cluesFor(lines, twice), await cluesFor(lines, once)];
  expect([both.code, one.code]).toEqual(["unsorted", "unsorted"]);
  expect(both.message.en).toBe(`${one.message.en} Some other inputs fail even after this change.`);
});

const hasTies = (rows) => new Set(rows).size < rows.length;
const isFarOut = (rows) => rows.some((end) => Math.abs(end) > 10_000);

// A library's sort trips over a wrong comparison only past some length, and in C++ only with some values.
test.each([
  ["ties", "crashed", ({ count, rows }) => count > 16 && hasTies(rows) && isFarOut(rows)],
  ["ties", "crashed", ({ count, rows }) => count > 31 && hasTies(rows)],
  ["many-rows", "crashed", ({ count }) => count > 31],
  ["large-numbers", "timed-out", ({ count, rows }) => count > 16 && isFarOut(rows)],
])("a program that only long inputs break gets the clue %s (%#)", async (code, ending, fails) => {
  const clues = await cluesFor(lines, (request) => (fails(request) ? { ending } : {}));
  expect(codesOf(clues)).toEqual([code]);
});

test("ties are taken away by small moves inside the range", () => {
  const { apply } = judging["line-drawing"].cures().find(({ code }) => code === "ties");
  expect([...apply(Int32Array.of(-1e9, 1e9, -1e9, 5, 5, 1e9))]).toEqual([-1e9, 1e9 - 1, 1 - 1e9, 5, 6, 1e9]);
});

test.each([
  ["die 3 change places (B↔D)", (rows) => rows[13] === 6],
  ["die 2 change places (A↔C, F↔E)", (rows) => rows[8] === 6 || rows[10] === 6],
])("a program that treats faces unevenly is right when faces of %s", async (swap, isWrong) => {
  const input = Int32Array.of(1, 2, 3, 4, 5, 6, 1, 2, 6, 4, 5, 3, 1, 6, 3, 4, 5, 2);
  const clues = await cluesFor(dice, ({ rows }) => (isWrong(rows) ? { output: 0 } : {}), { input });
  expect(clues).toMatchObject([{ code: "uneven-faces", message: { en: expect.stringContaining(swap) } }]);
});

test("no swap of faces changes the answer, so a mistake in the numbers is not blamed on them", async () => {
  const rows = casesFor(dice)[0].makeRows();
  const sortedTotals = (tower) => totalsOf(tower).toSorted();
  for (const swapped of judging[dice.name].rewritings(rows)) {
    expect(sortedTotals(swapped.rows)).toEqual(sortedTotals(rows));
  }
  expect(await cluesFor(dice, ({ answer }) => ({ output: answer + 1 }))).toEqual([]);
});

test.each([
  ["gaps", ({ rows, answer }) => answer < Math.max(...rows) - Math.min(...rows)],
  ["overlaps", ({ rows, answer }) => answer < rows.reduce((sum, end, at) => sum + (at % 2 ? end : -end), 0)],
])("a program that is wrong for all %s is told so", async (code, isWrong) => {
  const report = await judge(
    lines,
    program(lines, (request) => (isWrong(request) ? { output: -1 } : {})),
  );
  expect(codesOf(report.clues)).toEqual([code]);
});

test("dropping rows is no cure for a program that fails for one count", async () => {
  const input = Int32Array.of(1, 99, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13);
  const twoInputs = program(lines, ({ count }) => (count === 7 || count === 13 ? { output: -1 } : {}));
  expect((await judge(lines, twoInputs, { input })).clues).toEqual([]);
});

test("a small failure takes few runs, and none of full size", async () => {
  const counts = [];
  const unsorted = ({ rows, count }) => (counts.push(count) && isSorted(rows) ? {} : { output: -1 });
  await judge(lines, program(lines, unsorted));
  expect(counts.length).toBeLessThan(100);
  expect(Math.max(...counts)).toBeLessThanOrEqual(1000);
});

test("small cases run side by side, timed ones alone, and the first failure in order is the one reported", async () => {
  let running = 0;
  const company = { small: 0, full: 0 };
  const counting = (behave) =>
    program(dice, async (request) => {
      const kind = request.count === dice.maxCount ? "full" : "small";
      company[kind] = Math.max(company[kind], ++running);
      await new Promise((resolve) => setTimeout(resolve, request.count === 3 ? 5 : 0));
      running--;
      return behave(request);
    });
  expect(
    (
      await judge(
        dice,
        counting(() => ({})),
        { sideBySide: 4 },
      )
    ).verdict,
  ).toBe("passed");
  expect(company).toEqual({ small: 4, full: 1 });
  const report = await judge(
    dice,
    counting(({ count }) => (count < 5 ? { output: 0 } : {})),
    { sideBySide: 8 },
  );
  expect([report.passed, running]).toEqual([1, 0]);
});

test("a failure is run again: one slow run is forgiven, and one wrong answer is not repeatable", async () => {
  const once = (result) => {
    let runs = 0;
    return program(dice, () => (++runs === 9 ? result : {}));
  };
  expect((await judge(dice, once({ seconds: 99 }))).verdict).toBe("passed");
  const report = await judge(dice, once({ output: 1 }));
  expect([report.verdict, codesOf(report.clues)]).toEqual(["wrong-answer", ["not-repeatable"]]);
});

test.each([
  [3, "passed", /^Passed all \d+ cases\.$/],
  [4.5, "passed", /4\.50 s is near the 5 s that Python/],
  [7, "passed", /7\.00 s is over the 5 s that Python/],
  [8, "too-slow", /^Failed: too slow/],
])("%d s in Python is %s, and the headline says how close it is", async (seconds, verdict, headline) => {
  const report = await timed(({ count }) => (count === 4 ? { seconds } : {}));
  expect([report.verdict, report.headline.en]).toEqual([verdict, expect.stringMatching(headline)]);
});

test.each([
  ["cpp", 190, "passed"],
  ["cpp", 195, "too-much-memory"],
  ["python", 420, "too-much-memory"],
  ["java", 450, "passed"],
  ["javascript", 889, "too-much-memory"],
  [undefined, 889, "passed"],
])("%s with a peak of %i MB is %s", async (language, memoryMB, verdict) => {
  const options = { isTimed: true, input: Int32Array.of(1, 2) };
  const report = await judge(
    lines,
    program(lines, () => ({ memoryMB }), { language }),
    options,
  );
  expect(report).toMatchObject({ verdict, memoryMB });
});

test.each([
  ["quadratic", /loop inside a loop/, "", ({ count }) => (count / 10_000) ** 2],
  ["quadratic", /shuffled/, "", ({ count, rows }) => (isSorted(rows) ? (count / 10_000) ** 2 : 0)],
  ["slow-input", /sys\.stdin\.readline/, "input()", ({ count }) => count / 10_000],
])("a program that is too slow gets the clue %s (%#)", async (code, message, source, secondsFor) => {
  const report = await timed((request) => ({ seconds: 0.01 + secondsFor(request) }), {
    language: "python",
    source,
  });
  expect(report.clues).toEqual([
    { code, message: { en: expect.stringMatching(message), ko: expect.any(String) } },
  ]);
});

test.each([
  ["reads quickly already", "sys.stdin.readline", ({ count }) => count / 10_000],
  ["hangs from some size on", "input()", ({ count }) => (count > 40_000 ? 99 : count / 200_000)],
])("a slow program that %s gets no clue", async (_, source, secondsFor) => {
  const report = await timed((request) => ({ seconds: 0.01 + secondsFor(request) }), {
    language: "python",
    source,
  });
  expect([report.verdict, report.clues]).toEqual(["too-slow", []]);
});

test("a run that the browser stopped leaves the verdict undecided, and blames no input", async () => {
  const deep = ({ count }) => (count > 500 ? { ending: "undecided", errorOutput: "too deep" } : {});
  const report = await judge(dice, program(dice, deep));
  expect(report).toMatchObject({ verdict: "undecided", toolMessage: "too deep", clues: [] });
  expect(structuredClone(report)).not.toHaveProperty("failure");
});

test("progress is reported, and a signal stops the judging", async () => {
  const stop = new AbortController();
  const seen = [];
  const onProgress = ({ passed }) => seen.push(passed) === 5 && stop.abort(new Error("enough"));
  await expect(
    judge(
      dice,
      program(dice, () => ({})),
      { onProgress, signal: stop.signal },
    ),
  ).rejects.toThrow("enough");
  expect(seen).toEqual([0, 1, 2, 3, 4]);
});
