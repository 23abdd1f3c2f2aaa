// Edits to numbers, and by one.

import { type Edit, replace } from "../edit.ts";
import { numberIn, type Outline } from "../outline.ts";
import { ancestorsOf, type Node } from "../tree.ts";
import { binariesWith, FAR, type Facts, operatorOf, replacing, termsRead } from "./kind.ts";

/** Beside these, `n + 1` needs brackets. */
const BINDS_TIGHTLY = ["-", "*", "/", "%"];
/** A first value: a number, perhaps negative, or a name for a limit. */
const CONSTANT = /^-?\s*[\d.]\w*$|MIN|MAX|INF/i;

/** `n - 1` as `n`. */
export function withoutOne(program: Outline): Edit[] {
  const offByOne = binariesWith(program, ["+", "-"]).filter(({ children }) => children[2]?.text === "1");
  return replacing(offByOne, ({ children }) => [children[0].text]);
}

/** `5` as `6` or `4`. */
export function numberByOne(program: Outline): Edit[] {
  return replacing(program.numbers, (number) => [numberIn(number) + 1, numberIn(number) - 1]);
}

/** `n` as `n + 1` or `n - 1`. */
export function termByOne(program: Outline): Edit[] {
  const sizes = program
    .ofKinds(program.grammar.kinds.call)
    .filter(({ text }) => text.includes("size") || text.includes("len"));
  return replacing([...termsRead(program), ...sizes], ({ text, parent }) => {
    const needsBrackets =
      parent?.kind === "UnaryExpression" || (parent && BINDS_TIGHTLY.includes(operatorOf(parent)));
    return [`${text} + 1`, `${text} - 1`].map((sum) => (needsBrackets ? `(${sum})` : sum));
  });
}

function firstValues({ assignments, numbers }: Outline): Node[] {
  const isShort = ({ text }: Node): boolean => !text.includes("\n") && !text.includes(",");
  const assigned = assignments
    .map(({ value }) => value)
    .filter((value) => isShort(value) && CONSTANT.test(value.text));
  return [...numbers.filter(({ kind }) => kind === "PreprocArg"), ...assigned];
}

/** `end = 0` as `end = -1000000001`. */
export function otherFirstValue(program: Outline): Edit[] {
  return replacing(firstValues(program), () => [0, -FAR, FAR]);
}

/** `start = 0, end = 0`, both far out. */
export function otherFirstValues(program: Outline): Edit[] {
  const values = firstValues(program);
  return values.slice(1).flatMap((second, index) => {
    const first = values[index];
    const linesApart = program.source.slice(first.to, second.from).split("\n").length - 1;
    return first.text === second.text && linesApart <= 1
      ? [[replace(first, -FAR), replace(second, -FAR)]]
      : [];
  });
}

function tableEntries({ numbers, grammar }: Outline): Node[] {
  // A `switch` or a chain of `if` is a table too.
  const homes = [...grammar.kinds.table, ...grammar.kinds.assignment, "ReturnStatement"];
  const isIndex = (number: Node): boolean => number.previous?.kind === "[";
  return numbers.filter((number) => homes.includes(number.parent?.kind ?? "") || isIndex(number));
}

/** An entry of a table as any other that the problem has. */
export function otherEntry(program: Outline, { tableValues }: Facts): Edit[] {
  const entries = tableEntries(program).filter((entry) => tableValues.includes(numberIn(entry)));
  return replacing(entries, () => tableValues);
}

/** `{5, 4, 3}` as `{5, 3, 4}`. */
export function entriesSwapped(program: Outline): Edit[] {
  const { table } = program.grammar.kinds;
  const entries = program.numbers.filter(({ parent }) => table.includes(parent?.kind ?? ""));
  const statementOf = (entry: Node): Node | undefined =>
    ancestorsOf(entry).findLast(({ kind }) => table.includes(kind));
  return entries.flatMap((one, index) => {
    const others = entries
      .slice(index + 1, index + 12)
      .filter((other) => statementOf(other) === statementOf(one));
    const unlike = others.filter(({ text }) => text !== one.text);
    return unlike.map((other) => [replace(one, other.text), replace(other, one.text)]);
  });
}

/** `x` as `0` or `1`, and any value as one far out. */
export function constantForTerm(program: Outline): Edit[] {
  const values = program.assignments
    .map(({ value }) => value)
    .filter((value) => program.terms.includes(value));
  return [...replacing(termsRead(program), () => [0, 1]), ...replacing(values, () => [-FAR])];
}
