// Edits that add a part to an expression, take one away, or turn two around.

import { type Edit, replace } from "../edit.ts";
import type { Outline } from "../outline.ts";
import { ancestorsOf, itemsIn, type Node } from "../tree.ts";
import { binariesWith, operatorOf, replacing } from "./kind.ts";
import { termsNear } from "./names.ts";

const EQUAL = ["==", "==="];
const UNEQUAL = ["!=", "!=="];

const callsIn = (program: Outline): Node[] => program.ofKinds(program.grammar.kinds.call);
const listOf = (call: Node): Node => call.children[call.children.length - 1];
const calleeOf = (call: Node): string => call.text.slice(0, -listOf(call).text.length);
const isSort = (call: Node): boolean => calleeOf(call).includes("sort");

/** `end = y` as `end = max(end, y)`. */
export function keptBest(program: Outline): Edit[] {
  const { bestOf, kinds } = program.grammar;
  const isSetAgain = (target: Node): boolean => program.terms.includes(target);
  const isInLoop = (value: Node): boolean =>
    ancestorsOf(value).some(({ kind }) => kinds.loop.includes(kind) || kinds.function.includes(kind));
  return program.assignments
    .filter(({ target, value }) => isSetAgain(target) && isInLoop(value) && !program.numbers.includes(value))
    .flatMap(({ target, value }) =>
      replacing([value], () => [
        ...bestOf("max", target.text, value.text),
        ...bestOf("min", target.text, value.text),
      ]),
    );
}

/** `y - x` as `y - max(x, end)`. */
export function clamped(program: Outline): Edit[] {
  const subtracted = binariesWith(program, ["-"]).map(({ children }) => children[2]);
  const values = program.assignments.map(({ value }) => value);
  const terms = [...subtracted, ...values].filter((node) => program.terms.includes(node));
  return replacing(terms, (term) => {
    const others = termsNear(program, term).filter((text) => text !== term.text);
    return others.map((other) => program.grammar.bestOf("max", term.text, other).at(-1) ?? term.text);
  });
}

/** `set(rows)` as `rows`, and `max(a, b)` as `a`. */
export function unwrapped(program: Outline): Edit[] {
  const used = callsIn(program).filter(({ parent }) => parent?.kind !== "ExpressionStatement");
  const negations = program.ofKinds(["UnaryExpression"]);
  return [
    ...replacing(used, (call) => itemsIn(listOf(call)).map(({ text }) => text)),
    ...replacing(negations, ({ children }) => children.slice(1).map(({ text }) => text)),
  ];
}

/** `a && b` as `a`, and `if (a)` as always. */
export function partDropped(program: Outline): Edit[] {
  const { words, conditionOf } = program.grammar;
  const binaries = binariesWith(program, [words.and, words.or, "+", "-", "*", "/", "%"]);
  const conditions = program.ofKinds(["IfStatement"]).flatMap((statement) => conditionOf(statement) ?? []);
  return [
    ...replacing(binaries, ({ children }) => [children[0].text, children[2]?.text ?? ""]),
    ...replacing(conditions, () => [words.true]),
  ];
}

/** `face != top` as `face != top && face != bottom`. */
export function conditionExtended(program: Outline): Edit[] {
  const { words } = program.grammar;
  return replacing(binariesWith(program, [...EQUAL, ...UNEQUAL]), (comparison) => {
    const operator = operatorOf(comparison);
    const joint = EQUAL.includes(operator) ? words.or : words.and;
    const [left, , right] = comparison.children.map(({ text }) => text);
    const others = termsNear(program, comparison).filter((text) => text !== left && text !== right);
    const more = others.flatMap((other) => [`${left} ${operator} ${other}`, `${other} ${operator} ${right}`]);
    const needsBrackets = comparison.parent?.kind === "BinaryExpression";
    return more
      .map((part) => `${comparison.text} ${joint} ${part}`)
      .map((all) => (needsBrackets ? `(${all})` : all));
  });
}

/** `a - b` as `b - a`, and `f(a, b)` as `f(b, a)`. */
export function turnedAround(program: Outline): Edit[] {
  const differences = binariesWith(program, ["-"]).map(({ children }) => [children[0], children[2]]);
  const lists = program.ofKinds(["ArgList", "ArgumentList", ...program.grammar.kinds.table]).map(itemsIn);
  return [...differences, ...lists].flatMap((parts) =>
    parts
      .slice(1)
      .map((second, index) => [replace(parts[index], second.text), replace(second, parts[index].text)]),
  );
}

/** A sort without its last argument, which says how to compare, or with one. */
export function otherSort(program: Outline): Edit[] {
  const lists = callsIn(program).filter(isSort).map(listOf);
  return replacing(lists, (list) => {
    const lastComma = list.children.findLast(({ kind }) => kind === ",");
    const shorter = lastComma ? `${program.source.slice(list.from, lastComma.from)})` : "()";
    return [shorter, ...program.grammar.comparators.map((comparator) => `(${comparator})`)];
  });
}

/** Every `.end` of a comparison as `.start`, or every `[1]` as `[0]`: the same slip on both of its sides. */
export function otherKey(program: Outline): Edit[] {
  const keys = [...program.nodes.filter(program.grammar.isField), ...program.numbers];
  const keysIn = (side: Node): Node[] => keys.filter(({ from, to }) => side.from < from && to <= side.to);
  const differences = binariesWith(program, ["-", "<", ">", "<=", ">="]).map(({ children }) => [
    children[0],
    children[2],
  ]);
  const compared = callsIn(program).map((call) => itemsIn(listOf(call)));
  const fields = new Set(program.nodes.filter(program.grammar.isField).map(({ text }) => text));
  return [...differences, ...compared].flatMap((sides) => {
    const [left, right] = sides.map((side) => keysIn(side).at(-1));
    if (!left || left.text !== right?.text) return [];
    const others = program.numbers.includes(left) ? ["0", "1"] : [...fields];
    return others
      .filter((text) => text !== left.text)
      .map((text) => [replace(left, text), replace(right, text)]);
  });
}
