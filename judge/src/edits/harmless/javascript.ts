// What a JavaScript program may name, for edited copies of it to run with the student's permissions.

import { isBound } from "../grammars/javascript.ts";
import { argumentsAfter, isSyntaxError, itemsIn, memberAfter, type Node, unquoted } from "../tree.ts";
import {
  ALLOWED_MEMBERS,
  ALLOWED_MODULES,
  ALLOWED_NAMES,
  FOR_STREAMS_ONLY,
  NEVER_OWN,
} from "./javascript-names.ts";

const STANDARD_STREAMS = ["0", "1", "2", "/dev/stdin", "/dev/stdout", "process.stdout.fd"];

export function unknownInJavaScript(nodes: Node[]): Node[] {
  const ownNames = new Set(nodes.filter(isBound).map(({ text }) => text));
  const isAllowed = (node: Node): boolean => {
    if (isSyntaxError(node) || node.kind === "DynamicImport") return false;
    if (node.kind === "ImportDeclaration") return isAllowedImport(node);
    // `{ fs }` hands the module on, just as `fs` does.
    if (node.kind === "PropertyDefinition" && !node.next) return !ALLOWED_MEMBERS.has(node.text);
    const isUse = node.kind === "VariableName" && node.parent?.kind !== "ImportGroup";
    return !isUse || isAllowedName(node, ownNames);
  };
  return nodes.filter((node) => !isAllowed(node));
}

function isAllowedName(name: Node, ownNames: Set<string>): boolean {
  if (name.text === "require") return isAllowedRequire(name);
  if (name.text === "module") return !memberAfter(name);
  if (ALLOWED_MEMBERS.has(name.text)) return isAllowedUse(name.text, name);
  if (NEVER_OWN.includes(name.text)) return false;
  return ownNames.has(name.text) || ALLOWED_NAMES.has(name.text);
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
