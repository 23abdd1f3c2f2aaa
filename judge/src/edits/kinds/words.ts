// Edits that put one operator or word for another.

import type { Edit } from "../edit.ts";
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
  ["if", "while"],
];
const ASSIGNMENT_SIGNS = ["=", "+=", "-="];
/** A `<` is no comparison in these. */
const NO_EXPRESSIONS = ["TemplateArgumentList", "TemplateParameterList", "OperatorName"];

function swappedWithin(groups: string[][], { nodes }: Outline): Edit[] {
  const isWord = ({ children, parent }: Node): boolean =>
    children.length === 0 && !NO_EXPRESSIONS.includes(parent?.kind ?? "");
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
