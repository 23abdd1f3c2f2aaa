// Where in a compiled program a change can be switched on and off while it runs.

import type { Language } from "@dice-and-lines/core/problems";
import type { Change } from "../edit.ts";
import type { Outline } from "../outline.ts";
import { ancestorsOf, isFirstChild, type Node, nearest } from "../tree.ts";

export interface Site {
  node: Node;
  /** A `variable` is one of C whose first value must be a constant, so it is overwritten afterwards. */
  form: "value" | "statement" | "variable";
}

const LISTS = ["InitializerList", "ArrayInitializer"];
const INITIALISERS = ["InitDeclarator", "VariableDeclarator"];
/** The compiler must know the numbers in these. */
const FIXED_PLACES = ["ArrayDeclarator", "TemplateArgumentList", "SwitchLabel", "Enumerator"];
/** These only hold statements, or a label. */
const NO_STATEMENTS = ["CompoundStatement", "CaseStatement"];

/** Nothing for a change that the compiler has to see, such as the size of an array. */
export function siteOf(program: Outline, language: Language, { action, node }: Change): Site | undefined {
  if (action !== "replace") return { node, form: "statement" };
  if (isFixed(node) || isNeededAsConstant(program, node)) return undefined;
  const variable = language === "c" ? staticVariableAround(node) : undefined;
  if (variable) return { node: variable, form: "variable" };

  for (const around of [node, ...ancestorsOf(node)]) {
    if (isValue(program, around)) return { node: around, form: "value" };
    if (isStatement(around)) return { node: around, form: "statement" };
    if (program.grammar.kinds.function.includes(around.kind) && around.kind !== "LambdaExpression") break;
  }
  return undefined;
}

function isStatement({ kind }: Node): boolean {
  return (kind.endsWith("Statement") || kind === "ForRangeLoop") && !NO_STATEMENTS.includes(kind);
}

export function isCondition({ grammar }: Outline, node: Node): boolean {
  return [node.parent, node.parent?.parent].some(
    (statement) => statement && grammar.conditionOf(statement) === node,
  );
}

/** A condition, a first value or a part of one, or the number that a macro stands for. */
function isValue(program: Outline, node: Node): boolean {
  const { kind, parent } = node;
  if (!parent || LISTS.includes(kind) || kind === "ArgumentList") return false;
  if (kind === "PreprocArg") return program.numbers.includes(node);
  if (isCondition(program, node)) return true;
  if (INITIALISERS.includes(parent.kind)) return !isFirstChild(node);
  const isInList = LISTS.includes(parent.kind) || parent.kind === "ArgumentList";
  const holder = ancestorsOf(parent).find((around) => !LISTS.includes(around.kind));
  return isInList && INITIALISERS.includes(holder?.kind ?? "");
}

function isFixed(node: Node): boolean {
  const isLabel = [node, ...ancestorsOf(node)].some(({ previous }) => previous?.kind === "case");
  return isLabel || nearest(node, FIXED_PLACES) !== undefined;
}

/** Whether the node is in the value of a named constant that is used where the compiler must know it. */
function isNeededAsConstant(program: Outline, node: Node): boolean {
  const declarator = nearest(node, INITIALISERS);
  if (declarator?.parent?.text.includes("constexpr")) return true;
  const name = node.kind === "PreprocArg" ? node.previous : declarator?.children[0];
  const mentions = program.variables.filter(({ text }) => text === name?.text);
  const isInGlobalValue = (mention: Node): boolean =>
    nearest(mention, ["Declaration"])?.parent?.kind === "Program";
  return mentions.some((mention) => isFixed(mention) || isInGlobalValue(mention));
}

function staticVariableAround(node: Node): Node | undefined {
  const declaration = nearest(node, ["InitDeclarator"])?.parent;
  const isStatic = declaration?.parent?.kind === "Program" || declaration?.text.startsWith("static");
  return isStatic ? declaration : undefined;
}
