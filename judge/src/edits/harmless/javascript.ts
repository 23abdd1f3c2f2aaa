// What a JavaScript program may name, for edited copies of it to run with the student's permissions.
// A guarded module, such as `fs`, must only ever stand before an allowed member. So it may not get another name.

import { isBound } from "../grammars/javascript.ts";
import {
  argumentsAfter,
  hasParent,
  isSyntaxError,
  itemsIn,
  memberAfter,
  type Node,
  ofKinds,
  unquoted,
} from "../tree.ts";
import {
  ALLOWED_MEMBERS,
  ALLOWED_MODULES,
  ALLOWED_NAMES,
  FOR_STREAMS_ONLY,
  NEVER_OWN,
} from "./javascript-names.ts";
import { isStandardStream } from "./streams.ts";

const isGuarded = (module: string): boolean => ALLOWED_MEMBERS.has(module);
const isAllowedIn = (module: string, member: string): boolean =>
  ALLOWED_MEMBERS.get(module)?.includes(member) ?? false;
const moduleNamedBy = (specifier: Node): string => unquoted(specifier).replace(/^node:/, "");

export function unknownInJavaScript(nodes: Node[]): Node[] {
  const ownNames = new Set(nodes.filter(isBound).map(({ text }) => text));
  return nodes.filter((node) => !isAllowed(node, ownNames));
}

function isAllowed(node: Node, ownNames: Set<string>): boolean {
  if (isSyntaxError(node) || node.kind === "DynamicImport") return false;
  if (node.kind === "ImportDeclaration") return isAllowedImport(node);
  // `const all = { fs }` would give the module another name.
  const isShorthand = node.kind === "PropertyDefinition" && !node.next;
  if (isShorthand) return !isGuarded(node.text);
  const isUse = node.kind === "VariableName" && !hasParent(node, ["ImportGroup"]);
  return !isUse || isAllowedName(node, ownNames);
}

function isAllowedName(name: Node, ownNames: Set<string>): boolean {
  if (name.text === "require") return isAllowedRequire(name);
  // As in `require.main === module`.
  if (name.text === "module") return !memberAfter(name);
  // `fs = require("fs")` sets the name, and does not use the module.
  if (isGuarded(name.text)) return name.next?.kind === "Equals" || hasAllowedMember(name.text, name);
  if (NEVER_OWN.includes(name.text)) return false;
  return ownNames.has(name.text) || ALLOWED_NAMES.has(name.text);
}

/** `fs.readFileSync` and `fs.writeSync(1, …)`, but not `fs.rmSync` or `fs.writeSync(file, …)`. */
function hasAllowedMember(module: string, owner: Node): boolean {
  const member = memberAfter(owner);
  if (!member?.parent) return false;
  if (!FOR_STREAMS_ONLY.includes(member.text)) return isAllowedIn(module, member.text);
  const file = argumentsAfter(member.parent)?.at(0);
  return file !== undefined && isStandardStream(file);
}

function isAllowedImport({ children }: Node): boolean {
  const [specifier] = ofKinds(children, ["String"]);
  if (!specifier) return false;
  const module = moduleNamedBy(specifier);
  if (!isGuarded(module)) return ALLOWED_MODULES.has(module);
  const receivers = ofKinds(children, ["VariableDefinition", "ImportGroup"]);
  return receivers.every((receiver) => mayReceive(module, receiver));
}

function isAllowedRequire(require: Node): boolean {
  if (memberAfter(require)?.text === "main") return true;
  const call = require.parent;
  const specifier = argumentsAfter(require)?.at(0);
  if (!call || specifier?.kind !== "String") return false;
  const module = moduleNamedBy(specifier);
  if (!isGuarded(module)) return ALLOWED_MODULES.has(module);

  // Either `receiver = require("fs")`, or `require("fs").member`.
  const sign = call.previous;
  if (sign?.kind === "Equals" && sign.previous) return mayReceive(module, sign.previous);
  return hasAllowedMember(module, call);
}

/** `fs` itself may receive the module, and so may `{ readFileSync }`. `files` may not. */
function mayReceive(module: string, receiver: Node): boolean {
  const isOneName = receiver.children.length === 0;
  if (isOneName) return receiver.text === module;
  return membersTakenBy(receiver).every((member) => isAllowedIn(module, member));
}

/** The `a` and the `b` of `{ a, b: other }`, or of `{ a, b as other }`. */
function membersTakenBy(braces: Node): string[] {
  const isRenaming = ({ kind, previous }: Node): boolean => kind === "as" || previous?.kind === "as";
  const entries = itemsIn(braces).filter((entry) => !isRenaming(entry));
  // In a pattern, each entry has parts, and the first is the member.
  return entries.map((entry) => entry.children.at(0)?.text ?? entry.text);
}
