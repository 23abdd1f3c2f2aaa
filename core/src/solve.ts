import { type Check, checkMine } from "./check.ts";
import { type Options, readOptions } from "./options.ts";
import type { Problem } from "./problem.ts";
import { findProblem, problems } from "./problems/index.ts";
import type { ExplanationOf, ProblemName } from "./problems/types.ts";
import { type Note, readInput } from "./reading/read.ts";
import { countOf } from "./rows.ts";

interface OneResult<Name extends ProblemName> {
  problem: Name;
  count: number;
  answer: number;
  notes: Note<Name>[];
  explanation?: ExplanationOf<Name>;
  check?: Check<Name>;
}

/** Testing `problem` narrows the other fields. */
export type Result<Name extends ProblemName = ProblemName> = { [Each in Name]: OneResult<Each> }[Name];

/** A result that is sure to have the fields named. */
export type ResultWith<Field extends "explanation" | "check", Name extends ProblemName = ProblemName> = {
  [Each in Name]: OneResult<Each> & Required<Pick<OneResult<Each>, Field>>;
}[Name];

type RawInput = string | Uint8Array;
type Explained = Options & { explain: true };
/** Any other string could be blank, and so give no check. */
type Checked = Options & { mine: number | bigint | `${number}` | `${number},${string}` };

/** Solves a problem from its raw input. Throws an `InputError` if the input is refused. */
export function solve<Name extends ProblemName>(
  name: Name,
  input: RawInput,
  options: Explained & Checked,
): ResultWith<"explanation" | "check", Name>;
export function solve<Name extends ProblemName>(
  name: Name,
  input: RawInput,
  options: Explained,
): ResultWith<"explanation", Name>;
export function solve<Name extends ProblemName>(
  name: Name,
  input: RawInput,
  options: Checked,
): ResultWith<"check", Name>;
export function solve<Name extends ProblemName>(name: Name, input: RawInput, options?: Options): Result<Name>;
export function solve(name: ProblemName, input: RawInput, options: Options = {}): Result {
  const problem = findProblem(name);
  if (!problem) {
    const names = problems.map((each) => each.name).join(", ");
    throw new RangeError(`The problem must be one of: ${names}.`);
  }
  // Not instanceof, which fails for bytes that were made in another frame or sandbox.
  if (typeof input !== "string" && input?.[Symbol.toStringTag] !== "Uint8Array") {
    throw new TypeError("The input must be a string or a Uint8Array.");
  }
  return solveProblem(problem, input, options);
}

function solveProblem<Name extends ProblemName>(
  problem: Problem<Name>,
  input: RawInput,
  options: Options,
): Result<Name> {
  const { explain, mine, lang } = readOptions(options);
  const read = readInput(problem, input, lang);
  const solved = explain ? problem.explain(read.rows) : { answer: problem.solve(read.rows) };
  const check = mine === undefined ? {} : { check: checkMine(problem, read, solved.answer, mine, lang) };
  return {
    problem: problem.name,
    count: countOf(problem, read.rows),
    ...solved,
    notes: read.notes,
    ...check,
  };
}
