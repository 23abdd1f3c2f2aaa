// What a Python program may name, for edited copies of it to run with the student's permissions.

import { isBound } from "../grammars/python.ts";
import { argumentsAfter, isSyntaxError, memberAfter, type Node, unquoted } from "../tree.ts";
import { ALLOWED_MEMBERS, ALLOWED_MODULES, ALLOWED_NAMES, NEVER_OWN } from "./python-names.ts";
import { isStandardStream } from "./streams.ts";

const READING_MODES = ["r", "rb", "rt"];

export function unknownInPython(nodes: Node[]): Node[] {
  const imports = nodes.filter(({ kind }) => kind === "ImportStatement");
  const names = nodes.filter(({ kind }) => kind === "VariableName");
  const ownNames = new Set(names.filter(isBound).map(({ text }) => text));
  const isAllowed = (name: Node): boolean => {
    if (name.parent?.kind === "ImportStatement") return true;
    if (name.text === "open") return opensNoFileToWrite(name);
    const members = ALLOWED_MEMBERS.get(name.text);
    if (members) return members.includes(memberAfter(name)?.text ?? "");
    if (NEVER_OWN.includes(name.text)) return false;
    return ownNames.has(name.text) || ALLOWED_NAMES.has(name.text);
  };
  return [
    ...nodes.filter(isSyntaxError),
    ...imports.filter((statement) => !isAllowedImport(statement)),
    ...names.filter((name) => !isAllowed(name)),
  ];
}

function isAllowedImport({ children }: Node): boolean {
  const words = children.filter(({ kind }) => kind === "VariableName" || kind === "*");
  const imported = words.filter(({ previous }) => previous?.kind !== "as");
  if (children[0].kind === "import") {
    // Under another name, a module's members would not be checked.
    const isChecked = ({ text, next }: Node): boolean => ALLOWED_MEMBERS.has(text) && next?.kind !== "as";
    return imported.every((module) => ALLOWED_MODULES.has(module.text) || isChecked(module));
  }
  const [module, ...members] = imported;
  if (ALLOWED_MODULES.has(module.text)) return true;
  return members.every(({ text }) => ALLOWED_MEMBERS.get(module.text)?.includes(text));
}

function opensNoFileToWrite(open: Node): boolean {
  const [file, ...rest] = argumentsAfter(open) ?? [];
  if (!file || file.kind === "*" || file.kind === "**") return false;
  if (isStandardStream(file)) return true;
  return rest.every((part) => isReadingMode(part) || isPartOfEncoding(part));
}

const isReadingMode = (part: Node): boolean =>
  part.kind === "String" && READING_MODES.includes(unquoted(part));

/** One of the three parts of `encoding="utf-8"`. */
function isPartOfEncoding(part: Node): boolean {
  const sign = [part.next, part, part.previous].find((near) => near?.kind === "AssignOp");
  return sign?.previous?.text === "encoding";
}
