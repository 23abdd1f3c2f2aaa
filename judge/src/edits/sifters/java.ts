// Java starts slowly, so one JVM runs many copies. `runtimes/java/Sifter.java` is its other half.

import { type Splice, spliced } from "../edit.ts";
import { java } from "../grammars/java.ts";
import type { SiftCase } from "../sifting.ts";
import { type Node, nodesOf } from "../tree.ts";
import { buildWithEdits, switchesOf } from "./build.ts";
import { withCountedLoops } from "./loops.ts";
import { askSifter, BATCH, type Parts, type Sifter } from "./sifter.ts";

/** No cases and no copies. */
const IDLE_REQUEST = "\n";
/** Each batch starts a JVM. */
const COPIES = 3 * BATCH.copies;

export async function javaSifter(parts: Parts): Promise<Sifter | undefined> {
  const build = await buildWithEdits(parts, { finish: forSifter, idleRequest: IDLE_REQUEST });
  if (!build) return undefined;
  return {
    edits: build.edits,
    sift(copies, cases) {
      const switches = copies.slice(0, COPIES).map((copy) => switchesOf(build, copy));
      return askSifter(build.run, [...cases.map(lineOf), "", ...switches, ""].join("\n"), parts.trials);
    },
  };
}

function lineOf({ isRequired, answer, steps, input }: SiftCase): string {
  return [isRequired, answer, steps, input.replaceAll("\n", "/")].join(",");
}

function forSifter(source: string): string {
  const counted = withCountedLoops(source, java, "Sifter.step()");
  return spliced(counted, nodesOf(java.parser, counted).flatMap(adjustmentOf));
}

function adjustmentOf(node: Node): Splice[] {
  const text = newTextOf(node);
  return text === undefined ? [] : [{ from: node.from, to: node.to, text }];
}

function newTextOf({ kind, text, parent, children }: Node): string | undefined {
  // From within a package, `Sifter` could not be seen.
  if (kind === "PackageDeclaration") return "";
  if (text === "System" && parent?.text.startsWith("System.exit")) return "Sifter";
  // Java refuses to set a final field twice, or not at all.
  if (kind === "final" && isFieldWithoutValue(parent?.parent)) return "";
  // It refuses to read a variable that an edit may have left unset.
  const isLocal = kind === "VariableDeclarator" && parent?.kind === "LocalVariableDeclaration";
  if (isLocal && children.length === 1) return `${text} = ${emptyValueOf(parent)}`;
  return undefined;
}

function isFieldWithoutValue(declaration?: Node): boolean {
  return declaration?.kind === "FieldDeclaration" && !declaration.text.includes("=");
}

function emptyValueOf(declaration: Node): string {
  const primitive = declaration.children.find(({ kind }) => kind === "PrimitiveType");
  if (!primitive) return "null";
  return primitive.text === "boolean" ? "false" : "0";
}
