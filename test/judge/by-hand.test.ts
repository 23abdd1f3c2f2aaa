import { solve } from "@dice-and-lines/core";
import { joinRows, splitRows, totalsOf, variantsOf } from "@dice-and-lines/core/problems";
import { judgeByHand, readConsole } from "@dice-and-lines/judge/by-hand";
import { describe, expect, test } from "vitest";
import { codesOf, dice, hasTies, lines, numbersOf } from "./support.ts";

/** Runs every input that is offered, as a patient student does. */
function byHand(problem, resultFor) {
  const results = [];
  for (;;) {
    const { next, report } = judgeByHand(problem, results);
    if (!next) return { ...report, runs: results.length };
    expect(solve(problem.name, next.input)).toMatchObject({ notes: [] });
    const result = resultFor(numbersOf(next.input));
    results.push(typeof result === "number" ? { printed: String(result) } : result);
  }
}

describe.each([dice, lines])("$name", (problem) => {
  test("three right outputs are not a pass", () => {
    expect(byHand(problem, problem.solve)).toMatchObject({
      verdict: "undecided",
      runs: 3,
      details: [{ en: expect.stringContaining("time and memory were not tried") }],
    });
  });

  test.each(problem.mistakes)(
    "$code shows on the three inputs, is named, and comes down to a few rows",
    (mistake) => {
      for (const prints of variantsOf(mistake)) {
        const { verdict, suspects, failure, runs, passed } = byHand(problem, prints);
        expect([verdict, codesOf(suspects)]).toEqual([
          "wrong-answer",
          expect.arrayContaining([mistake.code]),
        ]);
        expect(suspects.length).toBeLessThanOrEqual(2);
        expect(failure.output).toBe(String(prints(numbersOf(failure.input))));
        expect(failure.count).toBeLessThanOrEqual(problem === dice ? 8 : 3);
        expect(runs - passed - 1).toBeLessThanOrEqual(5);
      }
    },
  );
});

const inOrder = (rows) => splitRows(rows, 2).sort((a, b) => a[0] - b[0]);
const touches = (rows) =>
  inOrder(rows).some(([x], at, all) => x === Math.max(...all.slice(0, at).map(([, y]) => y)));

test.each([
  ["a float's total", lines, (rows) => Math.fround(lines.solve(rows)), 7],
  [
    "a first value of -999999999",
    lines,
    (rows) => lines.solve(rows.map((end) => Math.max(end, -999_999_999))),
    7,
  ],
  ["touching segments", lines, (rows) => lines.solve(rows) + Number(touches(rows)) * 1000, 7],
  [
    "the last row twice",
    lines,
    (rows) => lines.solve(rows) + lines.solve(joinRows(inOrder(rows).slice(-1))),
    5,
  ],
  ["a single row", lines, (rows) => (rows.length === 2 ? 0 : lines.solve(rows)), 1],
  ["no last bottom", dice, (rows) => Math.max(...totalsOf(rows).slice(0, 5)), 8],
  ["no bottom of 1", dice, (rows) => Math.max(...totalsOf(rows).filter((_, face) => rows[face] !== 1)), 8],
])("a mistake that is on no list is caught and made small: %s", (_, problem, prints, mostRows) => {
  const { verdict, failure, runs, passed } = byHand(problem, prints);
  expect(verdict).toBe("wrong-answer");
  expect(failure.count).toBeLessThanOrEqual(mostRows);
  expect(runs - passed - 1).toBeLessThanOrEqual(5);
});

test.each([
  ["crashed", "crash", []],
  ["never-ended", "too-slow", ["never-ends"]],
  [{ printed: "" }, "wrong-answer", []],
])("the result %j on many equal rows is %s", (result, verdict, clues) => {
  const report = byHand(lines, (rows) => (rows.length > 32 && hasTies(rows) ? result : lines.solve(rows)));
  expect([report.verdict, codesOf(report.clues), report.suspects, report.passed]).toEqual([
    verdict,
    clues,
    [],
    1,
  ]);
  expect(report.runs).toBeLessThanOrEqual(7);
});

test("the right number in another notation fails at once", () => {
  const report = byHand(lines, (rows) => ({ printed: `${lines.solve(rows)}.0` }));
  expect([report.verdict, codesOf(report.clues), report.runs]).toEqual(["wrong-answer", ["extra-output"], 1]);
});

describe("what a console shows", () => {
  const input = "2\n1 3\n-2 15\n";
  const read = (pasted) => readConsole(pasted, input);

  test.each([
    ["17", "17"],
    ["2", "2"],
    ["\n １７\u00a0\r\n", "17"],
    ["2\n1 3\n-2 15\n2\n", "2"],
    ["-2 15\n-17", "-17"],
    ["2e+09", "2e+09"],
    [
      '"C:\\Program Files\\jdk-17\\bin\\java.exe" -Dport=5123 Main\n2\n1 3\n-2 15\n17\n\nProcess finished with exit code 0',
      "17",
    ],
    [
      "2\r\n1 3\r\n-2 15\r\n17\r\nC:\\2170\\Debug\\a.exe(프로세스 1234개)이(가) 종료되었습니다(코드: 0개).\r\n이 창을 닫으려면 아무 키나 누르세요...",
      "17",
    ],
    ["17\n--------------------------------\nProcess exited after 3.2 seconds with return value 0", "17"],
    ["17계속하려면 아무 키나 누르십시오 . . .", "17"],
    ["PS C:\\boj\\2170> ./a.exe\n2\n1 3\n-2 15\n17PS C:\\boj\\2170>", "17"],
    ["me@pc3:~/2170$ ./a.out\n2\n1 3\n-2 15\n17me@pc3:~/2170$ ", "17"],
    ["17Program ended with exit code: 0", "17"],
    ["> Task :Main.main()\n17\n\nBUILD SUCCESSFUL in 2s\n2 actionable tasks: 1 executed", "17"],
    ["17\n\n종료 코드 0(으)로 완료된 프로세스", "17"],
  ])("%j is %s, with nothing of the program's own", (pasted, number) => {
    expect(read(pasted)).toEqual({
      numbers: [number],
      notes: [{ en: `${number} was taken as its answer.`, ko: expect.any(String) }],
    });
  });

  test.each([
    ["N? 2\n1 3\n-2 15\n17", "N?"],
    ["2\n1 3\n-2 15\n답: 17", "답: 17"],
    ["[(-2, 15), (1, 3)]\n17", "[(-2, 15), (1, 3)]"],
    ["start -2 end 15\n17", "start -2 end 15"],
    ["17\n17", "17"],
  ])("%j is 17, with output that the original judge would fail", (pasted, extra) => {
    const { numbers, notes } = read(pasted);
    expect([numbers, notes[1].en]).toEqual([["17"], expect.stringContaining(`“${extra}”, remove that`)]);
  });

  test.each([
    ["2\n1 3\n-2 15\n4\n17", ["4", "17"]],
    ["pieces 1, total 17", ["1", "17"]],
  ])("%j is unclear", (pasted, numbers) => {
    expect(read(pasted).numbers).toEqual(numbers);
  });

  test.each([
    ["2\n1 3\n-2 15\n\nProcess finished with exit code 0", /no number/],
    ["java.lang.NullPointerException\n\tat Main.main(Main.java:12)", /crash/],
    ["17\nProcess finished with exit code -1073741819 (0xC0000005)", /crash/],
  ])("%j has no answer", (pasted, note) => {
    expect(read(pasted)).toMatchObject({ numbers: [], notes: [{ en: expect.stringMatching(note) }] });
  });
});
