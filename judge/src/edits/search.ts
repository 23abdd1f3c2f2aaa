// Looks for one small edit with which every small case passes. A driver sifts the edits, and real runs confirm.

import { countOf, formatInput, type Rows } from "@dice-and-lines/core/problems";
import { casesFor } from "../cases.ts";
import type { Clue } from "../cause.ts";
import type { Failed } from "../experiments/experiment.ts";
import { countdown, MAX_SHOWN_ROWS, MAX_SMALL_ROWS } from "../limits.ts";
import { Trials } from "../trials.ts";
import { JAVASCRIPT_DRIVER, PYTHON_DRIVER } from "./drivers.ts";
import { firstUnknown, notSearched } from "./harmless/index.ts";
import { type Edit, editsOf, nodesOf } from "./kinds.ts";

const SEARCHING = { en: "Looking for the faulty line", ko: "틀린 줄을 찾는 중" };
const SECONDS = 10;
/** The number of edits grows with the square of the length. */
const MAX_CHARACTERS = 20_000;
/** Few enough to show progress, and to lose little to an edit that hangs the driver. */
const BATCH = { edits: 250, seconds: 2 };
/** Enough to fill an array of 10,000 dice, too. */
const STEPS_PER_ROW = 30_000;

function edited(source: string, ...edits: Edit[]): string {
  const lastFirst = edits.sort((a, b) => b.from - a.from);
  return lastFirst.reduce((text, edit) => text.slice(0, edit.from) + edit.text + text.slice(edit.to), source);
}

/** The changes with which the driver can run JavaScript: counted loops, and `require` for `import`. */
function forDriver(source: string): Edit[] {
  return nodesOf(source, false).flatMap(({ name, from, to, firstChild, lastChild }): Edit[] => {
    const body = (name === "DoStatement" ? firstChild?.nextSibling : lastChild)?.from ?? to;
    if (/^(For|While|Do)Statement$/.test(name))
      return [{ from: body, to: body, text: " if ($step()); else " }];
    const text = source
      .slice(from, to)
      .replace(/^import\s*(?:\* as )?(.*)from(.*["'])/s, "const $1 = require($2)");
    if (name === "ImportDeclaration") return [{ from, to, text: text.replaceAll(" as ", ": ") }];
    return name === "Hashbang" ? [{ from, to, text: "" }] : [];
  });
}

export async function oneEdit(evidence: Failed): Promise<Clue | undefined> {
  const { problem, trials, first, smallest, onProgress } = evidence;
  const { language, source: given, withSource } = evidence.program;
  if (!given || given.length > MAX_CHARACTERS || !withSource || smallest.count > MAX_SMALL_ROWS)
    return undefined;
  const timeLeft = countdown(SECONDS);
  const [source, isPython] = [given.replace(/\r\n?/g, "\n"), language === "python"];
  const unknownIn = (text: string): string | undefined =>
    evidence.program.isSandboxed ? undefined : firstUnknown(text, isPython);
  const unknown = unknownIn(source);
  if (unknown) {
    evidence.whyNoSearch = notSearched(unknown);
    return undefined;
  }
  const edits = editsOf(source, isPython);
  // With one given input, the usual cases stand in.
  const usual = evidence.cases.length > 1 ? evidence.cases : casesFor(problem);
  const small = usual.filter(({ isFullSize }) => !isFullSize).map(({ makeRows }) => makeRows());
  const cases = [smallest.rows, ...small].map((rows) => {
    const count = countOf(problem, rows);
    const steps = count > MAX_SHOWN_ROWS ? 0 : STEPS_PER_ROW * (count + 2);
    return [formatInput(problem, rows), String(problem.solve(rows)), steps];
  });
  const sift = await withSource(isPython ? PYTHON_DRIVER : JAVASCRIPT_DRIVER);
  const changes = isPython ? [] : forDriver(source);
  const forSifting = (edit: Edit): string => {
    // An empty program fails, as this one must.
    if (unknownIn(edited(source, edit))) return "";
    // Parsing takes longer than running, so it is done again only where the edit meets one of those changes.
    if (changes.every(({ from, to }) => to < edit.from || edit.to < from))
      return edited(source, edit, ...changes);
    const other = edited(source, edit);
    return edited(other, ...forDriver(other));
  };
  const reallyPasses = async (other: string, inputs: Rows[]): Promise<boolean> => {
    const others = new Trials(problem, { language, run: await withSource(other) }, trials.options);
    for await (const { verdict } of others.runEach(inputs)) if (verdict !== "passed") return false;
    return true;
  };

  for (let next = 0; next < edits.length && timeLeft(); ) {
    onProgress({ stage: "edits", message: SEARCHING, share: next / edits.length });
    const sources = edits.slice(next, next + BATCH.edits).map(forSifting);
    const request = trials.requestFor(1, { seconds: Math.min(BATCH.seconds, timeLeft()) });
    const { output } = await sift(new TextEncoder().encode(JSON.stringify([sources, cases])), request);
    // With no result at all, the first edit is what stopped the driver.
    next += Math.max(1, output.length);
    if (!output.endsWith("1")) continue;
    const inputs = [smallest.rows, first.rows, ...small.slice(-1)];
    if (await reallyPasses(edited(source, edits[next - 1]), inputs))
      return clueFor(source, edits[next - 1], small.length);
  }
  return undefined;
}

function clueFor(source: string, edit: Edit, cases: number): Clue {
  const above = source.slice(0, edit.from).split("\n");
  const [rest] = source.slice(edit.to).split("\n", 1);
  const [line, text] = [above.length, above.at(-1) + edit.text + rest];
  const message = {
    en: `Line ${line}: one change here makes all ${cases} small cases pass.`,
    ko: `${line}행: 이곳을 한 군데만 고치면 작은 테스트 ${cases}개를 모두 통과합니다.`,
  };
  const replacedLines = source.slice(edit.from, edit.to).split("\n").length;
  return { code: "one-edit", message, line, edit: text, replacedLines, editedSource: edited(source, edit) };
}
