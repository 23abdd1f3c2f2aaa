// Edits that add a part to an expression, take one away, or turn two around.

import { type Edit, replace } from "../edit.ts";
import type { Outline } from "../outline.ts";
import { ancestorsOf, isWithin, itemsIn, type Node } from "../tree.ts";
import { binariesWith, operatorOf, replacing, sidesOf } from "./kind.ts";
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
  const subtracted = binariesWith(program, ["-"]).map((difference) => sidesOf(difference)[1]);
  const values = program.assignments.map(({ value }) => value);
  const terms = [...subtracted, ...values].filter((node) => program.terms.includes(node));
  return replacing(terms, (term) => {
    const others = termsNear(program, term).filter((text) => text !== term.text);
    return others.map((other) => program.grammar.bestOf("max", term.text, other).at(-1) ?? term.text);
  });
}

/** `set(rows)` as `rows`, and `max(a, b)` as `a`. */
export function unwrapped(program: Outline): Edit[] {
  const used = callsIn(program).filter(
    ({ parent, next }) => parent?.kind !== "ExpressionStatement" && next?.kind !== ".",
  );
  const negations = program.ofKinds(["UnaryExpression"]);
  return [
    ...replacing(used, (call) => itemsIn(listOf(call)).map(({ text }) => text)),
    ...replacing(negations, ({ children }) => children.slice(1).map(({ text }) => text)),
  ];
}

/** `abs(y) - abs(x)` as `y - x`. */
export function bothUnwrapped(program: Outline): Edit[] {
  const calls = callsIn(program).filter((call) => itemsIn(listOf(call)).length === 1);
  const differences = binariesWith(program, ["-"]).map(sidesOf);
  const ofCalls = differences.filter((sides) => sides.every((side) => calls.includes(side)));
  return ofCalls.map((sides) => sides.map((call) => replace(call, itemsIn(listOf(call))[0].text)));
}

/** `a && b` as `a`, and `if (a)` as always. */
export function partDropped(program: Outline): Edit[] {
  const { words, conditionOf } = program.grammar;
  const binaries = binariesWith(program, [words.and, words.or, "+", "-", "*", "/", "%"]);
  const conditions = program.ofKinds(["IfStatement"]).flatMap((statement) => conditionOf(statement) ?? []);
  return [
    ...replacing(binaries, (binary) => sidesOf(binary).map(({ text }) => text)),
    ...replacing(conditions, () => [words.true]),
  ];
}

/** `face != top` as `face != top && face != bottom`. */
export function conditionExtended(program: Outline): Edit[] {
  const { words } = program.grammar;
  return replacing(binariesWith(program, [...EQUAL, ...UNEQUAL]), (comparison) => {
    const operator = operatorOf(comparison);
    const joint = EQUAL.includes(operator) ? words.or : words.and;
    const [left, right] = sidesOf(comparison).map(({ text }) => text);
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
  const differences = binariesWith(program, ["-"]).map(sidesOf);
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

/** `a.end < b.end` as `a.start < b.start`, or `[1]` as `[0]`: the same slip on both sides of a comparison. */
export function otherKey(program: Outline): Edit[] {
  const fields = program.nodes.filter(program.grammar.isField);
  const keys = [...fields, ...program.numbers];
  // Within a method, a field may stand alone.
  const keyOf = (side: Node): Node => keys.findLast((key) => isWithin(key, side)) ?? side;
  const comparisons = binariesWith(program, ["-", "<", ">", "<=", ">="]).map(sidesOf);
  const calls = callsIn(program).map((call) => itemsIn(listOf(call)));
  return [...comparisons, ...calls].flatMap((sides) => {
    const [left, right] = sides.map(keyOf);
    if (!right || left.text !== right.text) return [];
    const names = program.numbers.includes(right) ? ["0", "1"] : fields.map(({ text }) => text);
    const others = [...new Set(names)].filter((text) => text !== left.text);
    return others.map((text) => [replace(left, text), replace(right, text)]);
  });
}

/** `a == 5 && b == 6` as that or `a == 6 && b == 5`. */
export function bothOrders(program: Outline): Edit[] {
  const { and, or } = program.grammar.words;
  const isEquation = (side: Node): boolean => EQUAL.includes(operatorOf(side));
  const pairs = binariesWith(program, [and]).filter((pair) => sidesOf(pair).every(isEquation));
  return replacing(pairs, (pair) => {
    const [one, other] = sidesOf(pair);
    const withValueOf = (equation: Node, donor: Node): string =>
      `${sidesOf(equation)[0].text} ${operatorOf(equation)} ${sidesOf(donor)[1].text}`;
    return [`(${pair.text}) ${or} (${withValueOf(one, other)} ${and} ${withValueOf(other, one)})`];
  });
}

/** `a && b || c` as `a && (b || c)`, and `a - b + c` as `a - (b + c)`. */
export function bracketsAdded(program: Outline): Edit[] {
  const { and, or } = program.grammar.words;
  return replacing(binariesWith(program, [or, "+", "-"]), (outer) => {
    const [left, right] = sidesOf(outer);
    const operator = operatorOf(outer);
    const texts: string[] = [];
    if ([and, "-"].includes(operatorOf(left))) {
      const [first, second] = sidesOf(left);
      texts.push(`${first.text} ${operatorOf(left)} (${second.text} ${operator} ${right.text})`);
    }
    if ([and, "%"].includes(operatorOf(right))) {
      const [first, second] = sidesOf(right);
      texts.push(`(${left.text} ${operator} ${first.text}) ${operatorOf(right)} ${second.text}`);
    }
    return texts;
  });
}
