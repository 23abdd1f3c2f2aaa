import { type Check, checkMine, mineIsNotAnInteger, parseMine } from "./check.ts";
import { isLang, LANGS, type Lang } from "./language.ts";
import { countOf } from "./problem.ts";
import { type ExplanationOf, getProblem, type ProblemName } from "./problems/index.ts";
import { type Note, readInput } from "./reading/read.ts";

export interface Options {
  /** Adds `explanation`, the working. */
  explain?: boolean;
  /** Your own answer, an integer of any length. Adds `check`. */
  mine?: number | bigint | string;
  /** The language of every message; `en` by default. */
  lang?: Lang;
}

export interface Result<Name extends ProblemName = ProblemName> {
  problem: Name;
  count: number;
  answer: number;
  notes: Note[];
  explanation?: ExplanationOf<Name>;
  check?: Check;
}

/** Solves a problem from its raw input. Throws an `InputError` if the input is refused. */
export function solve<Name extends ProblemName>(
  name: Name,
  input: string | Uint8Array,
  options: Options = {},
): Result<Name> {
  const problem = getProblem(name);
  const { explain = false, lang = "en" } = options;
  if (!isLang(lang)) throw new RangeError(`lang must be one of: ${LANGS.join(", ")}.`);
  if (typeof input !== "string" && input?.[Symbol.toStringTag] !== "Uint8Array") {
    throw new TypeError("The input must be a string or a Uint8Array.");
  }
  const givenMine = options.mine ?? "";
  const hasMine = String(givenMine).trim() !== "";
  const mine = hasMine ? parseMine(givenMine) : undefined;
  if (hasMine && mine === undefined) throw new RangeError(mineIsNotAnInteger[lang]);

  const read = readInput(problem, input, lang);
  const solved = explain ? problem.explain(read.rows) : { answer: problem.solve(read.rows) };
  const check = mine === undefined ? {} : { check: checkMine(problem, read, solved.answer, mine, lang) };
  const count = countOf(problem, read.rows);
  return { problem: problem.name, count, ...solved, notes: read.notes, ...check } as Result<Name>;
}
