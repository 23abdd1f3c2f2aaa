// Each reason that the judge gives must hold for every run, and each figure must be one that it measured.

import { generateRows, totalsOf } from "@dice-and-lines/core/problems";
import { expect, test } from "vitest";
import { movedToOne } from "../../judge/src/problems/line-drawing/changes.ts";
import { cluesFor, codesOf, dice, judged, lines, wrongIf } from "./support.ts";

const forOneRow = (result) => (request) => (request.count === 1 ? result : { hasRead: true });
const input = Int32Array.of(1, 2, 4, 6);

test.each([
  ["prints wrong numbers", 'freopen("out.txt", "w", stdout);', () => ({ output: -1, hasRead: true })],
  ["is silent for one row", 'freopen("out.txt", "w", stdout);', forOneRow({ output: "", hasRead: true })],
  ["reads all but one row", 'freopen("in.txt", "r", stdin);', forOneRow({ output: 0, hasRead: false })],
  ["prints the sample's answer for one row", "", forOneRow({ output: 5, hasRead: true })],
  ["prints 0, and mostly reads", "", ({ count }) => ({ output: 0, hasRead: count > 1 })],
])("a program that %s is not said to use a file or to ignore its input", async (_, source, behave) => {
  const { verdict, clues } = await judged(lines, behave, {}, { language: "c", source });
  expect(verdict).toBe("wrong-answer");
  expect(codesOf(clues).filter((code) => code !== "one-row" && code !== "no-output")).toEqual([]);
});

test("a result that changes only on the fifth run is not repeatable", async () => {
  let runs = 0;
  const behave = ({ rows }) => ({ output: String(rows) === String(input) && ++runs === 5 ? -2 : -1 });
  expect(await cluesFor(lines, behave, { input })).toEqual(["not-repeatable"]);
});

test("growth is not given as the cause of a wrong answer", async () => {
  const behave = ({ count, answer }) => ({
    output: count === dice.maxCount ? -1 : answer,
    seconds: (count / 4000) ** 2,
  });
  expect(await cluesFor(dice, behave)).toEqual(["many-rows"]);
});

test("length is not blamed if a longer input is right, and stray output does not hide it", async () => {
  expect(
    await cluesFor(
      lines,
      wrongIf(({ count }) => count >= 12 && count !== 30),
    ),
  ).toEqual([]);
  const chatty = ({ count, answer }) => ({ output: `ready\n${count >= 12 ? -1 : answer}` });
  expect(await cluesFor(lines, chatty)).toEqual(["extra-output", "many-rows"]);
});

test("short towers alone do not show that another bottom was taken", async () => {
  const behave = ({ count, rows }) =>
    count >= 100 ? { seconds: 99 } : { output: Math.min(...totalsOf(rows)) };
  expect(await cluesFor(dice, behave)).not.toContain("other-bottom");
});

test("a drawing is moved to positive coordinates only if it fits there", () => {
  expect([...movedToOne(Int32Array.of(-5, 5))]).toEqual([1, 11]);
  expect(movedToOne(Int32Array.of(-5, 999_999_999))).toBeUndefined();
});

test("two rows that are far apart in a long input are all that is left of it", async () => {
  const long = generateRows(lines, { shape: "short", count: 400, seed: 1 });
  const needsBoth = wrongIf(({ rows }) => rows.includes(long[20]) && rows.includes(long[780]));
  expect((await judged(lines, needsBoth, { input: long })).failure.count).toBe(2);
});

test("a program over its memory is left to reach its real peak", async () => {
  const growing = ({ megabytes }) => ({ memoryMB: Math.min(900, megabytes + 1) });
  expect(await judged(lines, growing, { input })).toMatchObject({
    verdict: "too-much-memory",
    memoryMB: 900,
  });
});

test("only a command is forgiven what it printed beside its other runs", async () => {
  let running = 0;
  const sharing = (alone) => async (request) => {
    running++;
    await new Promise((resolve) => setImmediate(resolve));
    return running-- > 1 ? { output: -2 } : alone(request);
  };
  const options = { sideBySide: 2 };
  expect(
    (
      await judged(
        dice,
        sharing(() => ({})),
        options,
      )
    ).verdict,
  ).toBe("wrong-answer");
  const wrongAnyway = sharing(wrongIf(({ count }) => count < 5));
  expect(await cluesFor(dice, wrongAnyway, options, { language: undefined })).not.toContain("not-repeatable");
});

test("a program that crashes before reading only once can run", async () => {
  let runs = 0;
  expect((await judged(dice, () => ({ ending: "crashed", hasRead: ++runs > 1 }))).verdict).toBe("crash");
});

test("time and memory are given only where they matter", async () => {
  const detailsOf = async (behave, language) =>
    (await judged(dice, behave, {}, { language })).details.map(({ en }) => en).join(" ");
  expect(await detailsOf(() => ({ output: -1 }), "c")).not.toContain("memory");
  expect(await detailsOf(() => ({ seconds: 99 }), undefined)).not.toContain("allowance");
  expect(await detailsOf(() => ({ seconds: 0.4, memoryMB: 280 }), undefined)).toContain(
    "fits the allowance of Python (8 s, 288 MB).",
  );
});

test("a run is said to have been stopped, or to have read nothing, only where that is so", async () => {
  const reason = { en: "Status 1.", ko: "" };
  expect((await judged(lines, () => ({ ending: "crashed", reason }), { input })).details).toEqual([reason]);
  expect((await judged(lines, () => ({ output: -1 }), { input })).details).toEqual([]);
});
