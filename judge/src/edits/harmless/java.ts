// What a Java program may name, for edited copies of it to run with the student's permissions.
// All that Java can do is reached through a class, so it is the classes that are checked.

import { argumentsAfter, isSyntaxError, memberAfter, type Node } from "../tree.ts";
import { ALLOWED_CLASSES, ALLOWED_IN_SYSTEM, PRINTERS } from "./java-names.ts";

const STANDARD_STREAMS = ["System.out", "System.err"];
const CAPITALISED = /^[A-Z]/;

const LETTER = /[a-z]/i;

export function unknownInJava(nodes: Node[]): Node[] {
  const ownNames = new Set(nodes.filter(({ kind }) => kind === "Definition").map(({ text }) => text));
  const isAllowed = (name: Node): boolean => {
    if (name.text === "System") return isAllowedInSystem(name);
    if (PRINTERS.includes(name.text)) return printsToAStream(name);
    return ownNames.has(name.text) || ALLOWED_CLASSES.has(name.text);
  };
  return nodes.filter((node) => (isClassName(node) && !isAllowed(node)) || hidesAName(node));
}

/** What the parser could not read may be anything. */
function hidesAName(node: Node): boolean {
  return isSyntaxError(node) && node.children.length === 0 && LETTER.test(node.text);
}

function isClassName({ kind, text }: Node): boolean {
  if (kind === "TypeName") return CAPITALISED.test(text);
  // Not a constant, such as `MIN_VALUE`.
  return kind === "Identifier" && CAPITALISED.test(text) && text !== text.toUpperCase();
}

function isAllowedInSystem(system: Node): boolean {
  return ALLOWED_IN_SYSTEM.includes(memberAfter(system)?.text ?? "");
}

function printsToAStream(printer: Node): boolean {
  const type = printer.parent?.kind === "ScopedTypeName" ? printer.parent : printer;
  if (type.previous?.kind !== "new") return type.parent?.kind !== "Superclass";
  const [target] = argumentsAfter(type) ?? [];
  if (target?.kind === "ObjectCreationExpression") return !target.text.startsWith("new String");
  return STANDARD_STREAMS.includes(target?.text);
}
