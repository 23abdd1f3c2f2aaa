// The student agreed to run their program, and not thousands of others. So outside a sandbox, an edited copy runs
// only if it names nothing but computing and its standard streams. This guards against accidents, not attacks.

import type { Language } from "@dice-and-lines/core/problems";
import { GRAMMARS } from "../grammars/index.ts";
import { argumentsAfter, isSyntaxError, memberAfter, type Node, nodesOf } from "../tree.ts";
import { unknownInJava } from "./java.ts";
import { unknownInJavaScript } from "./javascript.ts";
import { unknownInNative } from "./native.ts";
import { unknownInPython } from "./python.ts";

const CHECKS: Record<Language, (nodes: Node[], source: string) => Node[]> = {
  c: unknownInNative,
  cpp: unknownInNative,
  java: unknownInJava,
  python: unknownInPython,
  javascript: unknownInJavaScript,
};

/** Something in a source that is not known to be harmless, and its offset. */
export interface Unknown {
  text: string;
  from: number;
}

export function unknownIn(source: string, language: Language): Unknown[] {
  const nodes = nodesOf(GRAMMARS[language].parser, source);
  return CHECKS[language](nodes, source).map((node) => {
    const saysLittleAlone = isSyntaxError(node) || memberAfter(node) || argumentsAfter(node);
    const shown = (saysLittleAlone && node.parent) || node;
    return { text: shown.text, from: node.from };
  });
}
