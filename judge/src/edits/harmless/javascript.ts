// What a JavaScript program may name, for edited copies of it to run with the student's permissions.

import { argumentsAfter, itemsIn, memberAfter, type Node, unquoted } from "../tree.ts";
import { ALLOWED_MEMBERS, ALLOWED_MODULES, ALLOWED_NAMES, FOR_STREAMS_ONLY } from "./javascript-names.ts";

const STANDARD_STREAMS = ["0", "1", "2", "/dev/stdin", "/dev/stdout", "process.stdout.fd"];

export function unknownInJavaScript(nodes: Node[]): string | undefined {
  const ownNames = new Set(nodes.filter(isBound).map(({ text }) => text));
  const isAllowed = (node: Node): boolean => {
    if (node.kind === "DynamicImport") return false;
    if (node.kind === "ImportDeclaration") return isAllowedImport(node);
    // `{ fs }` hands the module on, just as `fs` does.
    if (node.kind === "PropertyDefinition" && !node.next) return !ALLOWED_MEMBERS.has(node.text);
    if (node.kind !== "VariableName" || node.parent?.kind === "ImportGroup") return true;
    if (node.text === "require") return isAllowedRequire(node);
    if (node.text === "module") return !memberAfter(node);
    if (ALLOWED_MEMBERS.has(node.text)) return isAllowedUse(node.text, node);
    return ownNames.has(node.text) || ALLOWED_NAMES.has(node.text);
  };
  const unknown = nodes.find((node) => !isAllowed(node));
  return unknown && (memberAfter(unknown) || argumentsAfter(unknown) ? unknown.parent?.text : unknown.text);
}

/** A name that is given a value is the program's own, with or without `let`. */
function isBound({ kind, next }: Node): boolean {
  return (
    kind === "VariableDefinition" || (kind === "VariableName" && ["=", "of", "in"].includes(next?.text ?? ""))
  );
}

const moduleNamedBy = (specifier: Node): string => unquoted(specifier).replace(/^node:/, "");

function isAllowedImport({ children }: Node): boolean {
  const specifier = children.find(({ kind }) => kind === "String");
  if (!specifier) return false;
  const module = moduleNamedBy(specifier);
  if (ALLOWED_MODULES.has(module)) return true;
  const receivers = children.filter(({ kind }) => kind === "VariableDefinition" || kind === "ImportGroup");
  return ALLOWED_MEMBERS.has(module) && receivers.every((receiver) => isCheckedReceiver(module, receiver));
}

function isAllowedRequire(require: Node): boolean {
  if (memberAfter(require)?.text === "main") return true;
  const [specifier] = argumentsAfter(require) ?? [];
  const call = require.parent;
  if (specifier?.kind !== "String" || !call) return false;
  const module = moduleNamedBy(specifier);
  if (ALLOWED_MODULES.has(module)) return true;
  if (!ALLOWED_MEMBERS.has(module)) return false;
  if (memberAfter(call)) return isAllowedUse(module, call);
  const receiver = call.previous?.kind === "Equals" ? call.previous.previous : undefined;
  return receiver !== undefined && isCheckedReceiver(module, receiver);
}

/** The module keeps its own name, under which its members are checked, or it is taken apart at once. */
function isCheckedReceiver(module: string, receiver: Node): boolean {
  if (receiver.children.length === 0) return receiver.text === module;
  const taken = itemsIn(receiver).filter(({ kind, previous }) => kind !== "as" && previous?.kind !== "as");
  return taken.every((member) => ALLOWED_MEMBERS.get(module)?.includes((member.children[0] ?? member).text));
}

function isAllowedUse(module: string, node: Node): boolean {
  if (node.next?.kind === "Equals") return true;
  const member = memberAfter(node)?.text ?? "";
  if (!FOR_STREAMS_ONLY.includes(member)) return ALLOWED_MEMBERS.get(module)?.includes(member) ?? false;
  const [file] = (node.parent && argumentsAfter(node.parent)) ?? [];
  return file !== undefined && STANDARD_STREAMS.includes(unquoted(file));
}
