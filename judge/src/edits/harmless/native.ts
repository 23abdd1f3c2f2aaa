// What a C or C++ program may name, for edited copies of it to run with the student's permissions.
// Only a function that is called or an object that is made can do anything, so functions and types are checked.

import { isDeclared } from "../grammars/native.ts";
import { FREE_WORD } from "../outline.ts";
import { argumentsAfter, isSyntaxError, type Node } from "../tree.ts";
import { ALLOWED_NAMES } from "./native-names.ts";

const OPENING_BRACKET = /^\s*\(/;
const OPENERS = ["fopen", "freopen"];
const READING_MODES = ['"r"', '"rb"', '"rt"'];
/** The judge defines the first name, and not the others. */
const NOT_COMPILED = ["#ifndef ONLINE_JUDGE", "#ifdef LOCAL", "#ifdef _DEBUG"];
const STRING = /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g;

export function unknownInNative(everyNode: Node[]): Node[] {
  const nodes = compiledAmong(everyNode);
  const ownNames = new Set(nodes.filter(isDeclared).map(({ text }) => text));
  const isAllowedWord = (word: string): boolean => ownNames.has(word) || ALLOWED_NAMES.has(word);
  const [program] = everyNode;
  const isCalled = ({ to }: Node): boolean => OPENING_BRACKET.test(program.text.slice(to - program.from));
  const isAllowed = (node: Node): boolean => {
    if (isUnparsed(node))
      return wordsIn(node.text).every((word) => isAllowedWord(word) || isLoopCounter(word));
    const canAct = node.kind === "TypeIdentifier" || (node.kind === "Identifier" && isCalled(node));
    if (!canAct) return true;
    return OPENERS.includes(node.text)
      ? opensToRead(node)
      : isAllowedWord(node.text) || isLoopCounter(node.text);
  };
  return nodes.filter((node) => !isAllowed(node));
}

/** The parser does not look into a macro, and macros can make other code unreadable to it. */
function isUnparsed(node: Node): boolean {
  if (node.kind === "PreprocArg") return node.parent?.children[0].text === "#define";
  return isSyntaxError(node) && node.children.length === 0;
}

const wordsIn = (code: string): string[] => code.replace(STRING, "").match(FREE_WORD) ?? [];

/** A macro may declare one, and nothing in the libraries has a name of one letter. */
const isLoopCounter = (word: string): boolean => word.length === 1;

function opensToRead(opener: Node): boolean {
  const mode = argumentsAfter(opener)?.[1];
  return mode !== undefined && READING_MODES.includes(mode.text);
}

/** Leaves out what only the author's own build compiles. No edit changes the line that says so. */
function compiledAmong(nodes: Node[]): Node[] {
  const directives = nodes.filter(({ kind }) => kind === "PreprocDirective");
  const wordsOf = ({ children }: Node): string[] => children.map(({ text }) => text);
  const macros = directives.map(wordsOf).flatMap(([word, name]) => (word === "#define" ? [name] : []));
  const skipped = directives.flatMap((directive, index) => {
    const [word, name] = wordsOf(directive);
    if (!NOT_COMPILED.includes(`${word} ${name}`) || macros.includes(name)) return [];
    return [{ from: directive.from, to: directives.at(index + 1)?.from ?? directive.to }];
  });
  return nodes.filter(({ from }) => !skipped.some((span) => span.from <= from && from < span.to));
}
