// What a C or C++ program may name, for edited copies of it to run with the student's permissions.
// Only a function that is called or an object that is made can do anything, so functions and types are checked.

import { withoutCommentsAndStrings } from "../../comments.ts";
import { isDeclared } from "../grammars/native.ts";
import { freeWordsIn } from "../scope.ts";
import { argumentsAfter, isSyntaxError, type Node, ofKinds } from "../tree.ts";
import { ALLOWED_NAMES } from "./native-names.ts";

const OPENERS = ["fopen", "freopen"];
const READING_MODES = ['"r"', '"rb"', '"rt"'];
/** The judge defines the first name, and not the others. */
const FOR_THE_AUTHOR_ONLY = ["#ifndef ONLINE_JUDGE", "#ifdef LOCAL", "#ifdef _DEBUG"];

export function unknownInNative(everyNode: Node[], source: string): Node[] {
  const nodes = withoutAuthorsOwn(everyNode);
  const ownNames = new Set(nodes.filter(isDeclared).map(({ text }) => text));
  return nodes.filter((node) => {
    if (OPENERS.includes(node.text)) return !opensToRead(node);
    return namesToCheck(node, source).some((name) => !isAllowed(name, ownNames));
  });
}

function isAllowed(name: string, ownNames: Set<string>): boolean {
  // A macro may declare `i`, and nothing in the libraries has a name of one letter.
  return ownNames.has(name) || ALLOWED_NAMES.has(name) || name.length === 1;
}

function namesToCheck(node: Node, source: string): string[] {
  if (isUnparsed(node)) return freeWordsIn(withoutCommentsAndStrings(node.text, "c"));
  if (node.kind === "TypeIdentifier") return [node.text];
  const isCalled = node.kind === "Identifier" && source.slice(node.to).trimStart().startsWith("(");
  return isCalled ? [node.text] : [];
}

/** The parser does not look into a macro, and macros can make other code unreadable to it. */
function isUnparsed(node: Node): boolean {
  if (node.kind === "PreprocArg") return node.parent?.children[0].text === "#define";
  return isSyntaxError(node) && node.children.length === 0;
}

function opensToRead(opener: Node): boolean {
  const mode = argumentsAfter(opener)?.[1];
  return mode !== undefined && READING_MODES.includes(mode.text);
}

/** Leaves out what only the author's own build compiles: from a line that says so, which no edit patches, to the next `#`. */
function withoutAuthorsOwn(nodes: Node[]): Node[] {
  const directives = ofKinds(nodes, ["PreprocDirective"]);
  let kept = nodes;
  for (const [index, directive] of directives.entries()) {
    const next = directives.at(index + 1);
    if (next && isForTheAuthor(directive, directives)) {
      kept = kept.filter(({ from }) => from < directive.from || from >= next.from);
    }
  }
  return kept;
}

function isForTheAuthor({ children: [word, name] }: Node, directives: Node[]): boolean {
  if (!name || !FOR_THE_AUTHOR_ONLY.includes(`${word.text} ${name.text}`)) return false;
  const definesIt = ({ children }: Node): boolean =>
    children[0].text === "#define" && children[1]?.text === name.text;
  return !directives.some(definesIt);
}
