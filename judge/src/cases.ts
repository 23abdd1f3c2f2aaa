// The inputs that the judge sends, small ones first. The statement allows every one of them.

import type { Problem } from "@dice-and-lines/core/problems";
import {
  countOf,
  encodeInput,
  generateRows,
  type Rows,
  readInput,
  seededRandom,
} from "@dice-and-lines/core/problems";
import { counted, grouped, type Wording } from "@dice-and-lines/core/text";
import { judging } from "./problems/index.ts";

export interface Case {
  /** Fit for a file. In the list of cases it begins with the position, as in `001-sample`. */
  name: string;
  title: Wording;
  /** These are timed, so they run alone. */
  isFullSize: boolean;
  /** Made when needed, since the large ones take time and memory. */
  makeRows(): Rows;
}

export const MAX_SMALL_ROWS = 1000;
const COUNTS = [1, 2, 3, 5, 8, 13, 30, 100, MAX_SMALL_ROWS];
/** A problem with fewer shapes than this gets each of them more than once. */
const CASES_PER_COUNT = 12;

export function rowsIn(count: number): Wording {
  return { en: counted(count, "row"), ko: `${grouped(count)}줄` };
}

/** The cases that are the same for every seed. */
export function fixedCases(problem: Problem): Case[] {
  const written = (input: string) => (): Rows => readInput(problem, input, "en").rows;
  return [
    { name: "sample", title: { en: "the sample", ko: "예제" }, makeRows: written(problem.sample) },
    ...problem.mistakes
      .flatMap(({ code, tricky }) => (tricky ? [{ code, ...tricky }] : []))
      .map(({ code, label, input: exposedBy }) => ({
        name: code,
        title: { en: `the tricky input “${label.en}”`, ko: `까다로운 입력 “${label.ko}”` },
        makeRows: written(exposedBy),
      })),
    ...judging[problem.name].edgeCases(),
  ].map((small) => ({ ...small, isFullSize: false }));
}

export function casesFor(problem: Problem, seed = 1): Case[] {
  const random = seededRandom(seed);
  const shapes = Object.keys(problem.shapes);
  const generated = (shape: string, count: number): Case => {
    const recipe = { shape, count, seed: random(0, 999_999) };
    const options = `(--shape ${shape} --count ${count} --seed ${recipe.seed})`;
    return {
      name: `${shape}-${count}`,
      title: { en: `${rowsIn(count).en} ${options}`, ko: `${rowsIn(count).ko} ${options}` },
      isFullSize: count === problem.maxCount,
      makeRows: () => generateRows(problem, recipe),
    };
  };

  return [
    ...fixedCases(problem),
    ...COUNTS.flatMap((count) =>
      Array.from({ length: Math.max(CASES_PER_COUNT, shapes.length) }, (_, turn) =>
        generated(shapes[turn % shapes.length], count),
      ),
    ),
    ...judging[problem.name].fullSizeShapes.map((shape) => generated(shape, problem.maxCount)),
  ].map((each, index) => ({ ...each, name: `${String(index + 1).padStart(3, "0")}-${each.name}` }));
}

export function givenCase(problem: Problem, rows: Rows): Case {
  return {
    name: "input",
    title: { en: "the given input", ko: "직접 넣은 입력" },
    isFullSize: countOf(problem, rows) >= problem.maxCount,
    makeRows: () => rows,
  };
}

/** A case as the two files that other judges take, by name. */
export function filesOf(problem: Problem, { name, makeRows }: Case): Record<string, Uint8Array> {
  const rows = makeRows();
  return {
    [`${name}.in`]: encodeInput(problem, rows),
    [`${name}.out`]: new TextEncoder().encode(`${problem.solve(rows)}\n`),
  };
}
