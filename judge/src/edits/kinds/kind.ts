import { type Edit, replace } from "../edit.ts";
import type { Outline } from "../outline.ts";
import type { Node } from "../tree.ts";

/** What the kinds of edit know of the problem. */
export interface Facts {
  maxCount: number;
  tableValues: number[];
}

/** Gives every edit of one kind. */
export type Kind = (program: Outline, facts: Facts) => Edit[];

/** Past every coordinate and every total, and yet the distance to any of them fits in 32 bits. */
export const FAR = 1_000_000_001;

/** An edit for each of the nodes, and each other text for it. */
export function replacing(nodes: Node[], textsFor: (node: Node) => (string | number)[]): Edit[] {
  return nodes.flatMap((node) => {
    const others = new Set(textsFor(node).map(String));
    others.delete(node.text);
    return [...others].map((text) => [replace(node, text)]);
  });
}

/** The `+` of `a + b`. Nothing for any other kind of node. */
export function operatorOf({ kind, children }: Node): string {
  return kind === "BinaryExpression" && children.length === 3 ? children[1].text : "";
}

/** The `a` and the `b` of `a + b`. */
export const sidesOf = ({ children }: Node): Node[] => [children[0], children[2]];

export const binariesWith = (program: Outline, operators: string[]): Node[] =>
  program.nodes.filter((node) => operators.includes(operatorOf(node)));

/** The terms whose value is only taken. */
export const termsRead = (program: Outline): Node[] =>
  program.terms.filter((term) => !program.isWritten(term));
