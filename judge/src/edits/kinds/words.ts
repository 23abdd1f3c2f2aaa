// Edits that put one operator or word for another.

import { type Edit, remove, replace } from "../edit.ts";
import type { Outline } from "../outline.ts";
import type { Node } from "../tree.ts";
import { replacing } from "./kind.ts";

const BOUNDARIES = [
  ["<", "<="],
  [">", ">="],
];
const ALIKE = [
  ["min", "max"],
  ["<", ">", "<=", ">=", "==", "!="],
  ["+", "-", "*"],
  [">", "-"],
  ["++", "--"],
  ["&&", "||"],
  ["true", "false"],
  ["break", "continue"],
];
const ASSIGNMENT_SIGNS = ["=", "+=", "-="];
/** A sign in these has no two sides. */
const WITHOUT_SIDES = ["TemplateArgumentList", "TemplateParameterList", "OperatorName", "UnaryExpression"];

function swappedWithin(groups: string[][], { nodes, variables, definitions }: Outline): Edit[] {
  // A variable may be called `max`.
  const names = new Set([...variables, ...definitions]);
  const isWord = (node: Node): boolean =>
    node.children.length === 0 && !names.has(node) && !WITHOUT_SIDES.includes(node.parent?.kind ?? "");
  return replacing(nodes.filter(isWord), ({ text }) => groups.filter((group) => group.includes(text)).flat());
}

/** `<` as `<=`. */
export const otherBoundary = (program: Outline): Edit[] => swappedWithin(BOUNDARIES, program);

/** `min` as `max`, `+` as `-`, `first` as `second`. */
export const otherWord = (program: Outline): Edit[] =>
  swappedWithin([...ALIKE, ...program.grammar.alike], program);

/** `total = x` as `total += x`, and `if (a = b)` as `if (a == b)`. */
export function otherAssignment({ assignments, grammar }: Outline): Edit[] {
  return assignments.flatMap(({ target, value, whole }) => {
    if (!whole) return [];
    const isCondition = whole.parent?.parent && grammar.conditionOf(whole.parent.parent) === whole;
    const signs = isCondition ? ["=="] : ASSIGNMENT_SIGNS;
    return replacing([whole], () => signs.map((sign) => `${target.text} ${sign} ${value.text}`));
  });
}

/** `else if` as `if`. */
export function withoutElse(program: Outline): Edit[] {
  const chained = program.ofKinds(["else"]).filter(({ next }) => next?.kind === "IfStatement");
  return replacing(chained, () => [""]);
}

/** `if` as `while`, where once is not enough, and the other way. */
export function ifOrWhile(program: Outline): Edit[] {
  const statements = program.ofKinds(["IfStatement", "WhileStatement"]);
  const plain = statements.filter(({ children }) => !children.some(({ kind }) => kind === "else"));
  const keywords = plain.map(({ children }) => children[0]).filter(({ kind, text }) => kind === text);
  return replacing(keywords, () => ["if", "while"]);
}

/** `if (found);` without its semicolon. */
export function withoutSemicolon(program: Outline): Edit[] {
  const { loop } = program.grammar.kinds;
  return program.ofKinds(["IfStatement", ...loop]).flatMap((statement) => {
    const { text, children, next } = statement;
    if (children.at(-1)?.text !== ";" || statement.kind === "DoStatement" || !next || next.kind === "}")
      return [];
    return [[replace(statement, `${text.slice(0, -1)} ${next.text}`), remove(next)]];
  });
}
