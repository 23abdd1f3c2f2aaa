import { parseArgs } from "node:util";
import { findProblem, type Problem, problems } from "@dice-and-lines/core/problems";
import { grouped, quoted } from "@dice-and-lines/core/text";
import { UsageError } from "./usage.ts";

const MAX_SEED = 2 ** 32 - 1;
const DIGITS = /^\d+$/;

export type OptionTypes = Record<string, "string" | "boolean">;

export interface Arguments<Types extends OptionTypes> {
  problem: Problem;
  operands: string[];
  options: { [Name in keyof Types]?: Types[Name] extends "string" ? string : true };
}

/** Not strict: that would refuse `--mine -5`, and word its refusals in English only. */
export function parse(args: string[], types: OptionTypes) {
  const options = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }]));
  return parseArgs({ args, options, strict: false, tokens: true });
}

/** Reads `<problem>`, up to `maxOperands` more words, and the options. Every command takes `--lang`. */
export function readArguments<const Types extends OptionTypes>(
  args: string[],
  ownTypes: Types,
  maxOperands = 0,
): Arguments<Types> {
  const types: OptionTypes = { ...ownTypes, lang: "string" };
  const { tokens, positionals, values } = parse(args, types);
  for (const token of tokens) {
    if (token.kind === "option") checkOption(token, types);
  }

  const [name, ...operands] = positionals;
  const problem = findProblem(name);
  if (!problem) {
    const list = problems.map((each) => `${each.name} (${each.number})`).join(", ");
    throw new UsageError({ en: `Expected a problem: ${list}.`, ko: `문제를 지정해 주세요: ${list}.` });
  }
  if (operands.length > maxOperands) {
    const word = quoted(operands[maxOperands]);
    throw new UsageError({ en: `Did not expect ${word}.`, ko: `필요 없는 인자가 있습니다: ${word}` });
  }
  return { problem, operands, options: values as Arguments<Types>["options"] };
}

function checkOption(given: { name: string; rawName: string; value?: string }, types: OptionTypes): void {
  const option = quoted(given.rawName);
  if (!Object.hasOwn(types, given.name)) {
    throw new UsageError({ en: `Unknown option ${option}.`, ko: `알 수 없는 옵션입니다: ${option}` });
  }
  if (types[given.name] === "string" && given.value === undefined) {
    throw new UsageError({ en: `${option} needs a value.`, ko: `${option} 뒤에 값을 써 주세요.` });
  }
  if (types[given.name] === "boolean" && given.value !== undefined) {
    throw new UsageError({ en: `${option} takes no value.`, ko: `${option} 옵션에는 값을 쓰지 않습니다.` });
  }
}

export function wholeNumber(option: string, value: string, least: number, most: number): number {
  const number = Number(value);
  if (DIGITS.test(value) && number >= least && number <= most) return number;
  throw new UsageError({
    en: `--${option} must be a whole number from ${least} to ${grouped(most)}.`,
    ko: `--${option}에는 ${least}부터 ${grouped(most)}까지의 정수를 써 주세요.`,
  });
}

export function seedOption(value = "1"): number {
  return wholeNumber("seed", value, 0, MAX_SEED);
}
