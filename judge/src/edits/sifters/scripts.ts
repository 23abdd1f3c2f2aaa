// Python and JavaScript need no build, so their sifters are sent each copy as text.

import { edited, type Splice, spliced } from "../edit.ts";
import { javascript } from "../grammars/javascript.ts";
import type { SiftRequest } from "../sifting.ts";
import { type Node, nodesOf, ofKinds } from "../tree.ts";
import { withCountedLoops } from "./loops.ts";
import { askSifter, BATCH, type Copy, type Parts, type Sifter } from "./sifter.ts";

/** It prints nothing, and so it fails every case. */
const EMPTY_PROGRAM = "";

export async function scriptSifter({
  outline,
  language,
  edits,
  trials,
  build,
  harmIn,
}: Parts): Promise<Sifter> {
  const run = await build(outline.source);
  const sourceOf = (copy: Copy): string => {
    const source = edited(outline.source, copy.flat());
    if (harmIn(source).length > 0) return EMPTY_PROGRAM;
    return language === "javascript" ? asSiftedJavaScript(source) : source;
  };
  return {
    edits,
    sift(copies, cases) {
      const request: SiftRequest = { sources: copies.slice(0, BATCH.copies).map(sourceOf), cases };
      return askSifter(run, JSON.stringify(request), trials);
    },
  };
}

export function asSiftedJavaScript(source: string): string {
  const counted = withCountedLoops(source.replace(/^#!/, "//"), javascript, "$step()");
  if (!counted.includes("import")) return counted;
  const imports = ofKinds(nodesOf(javascript.parser, counted), ["ImportDeclaration"]);
  return spliced(counted, imports.map(asRequire));
}

function asRequire({ from, to, children }: Node): Splice {
  const module = children.find(({ kind }) => kind === "String")?.text;
  const receivers = ofKinds(children, ["VariableDefinition", "ImportGroup"]);
  const statements = receivers.map(
    ({ text }) => `const ${text.replaceAll(" as ", ": ")} = require(${module});`,
  );
  return { from, to, text: statements.join(" ") };
}
