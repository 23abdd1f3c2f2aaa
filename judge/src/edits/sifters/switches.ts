// A build for each edit is too slow, so all edits go into one source, and a run switches on the ones that it wants.
//
//     a value        (isOn(7) ? (edited) : (original))
//     a statement    if (isOn(7)) { edited } else original
//
// Each edit has lines of its own, which end in its number. So a compile error tells which edit to leave out.

import type { Language } from "@dice-and-lines/core/problems";
import { type Change, type Edit, spliced } from "../edit.ts";
import type { Outline } from "../outline.ts";
import { type Node, nearest } from "../tree.ts";
import { isCondition, type Site, siteOf } from "./sites.ts";

/** The changes that one edit makes at one site. */
interface Switch {
  number: number;
  form: Site["form"];
  changes: Change[];
}

const MARK = /\/\/ edit (\d+)$/;

/** The number of the edit that a line of the source belongs to. */
export function editOnLine(line: string): number | undefined {
  const number = MARK.exec(line)?.[1];
  return number === undefined ? undefined : Number(number);
}

export function canBeSwitched(program: Outline, language: Language, edit: Edit): boolean {
  return edit.every((change) => siteOf(program, language, change));
}

/** An edit's number is its key in the map. */
export function withSwitches(program: Outline, language: Language, edits: Map<number, Edit>): string {
  const switches = switchesBySite(program, language, edits);
  const writer = new SwitchWriter(program, language);
  const textOf = (node: Node): string => {
    const splices = node.children.map((child) => inside(node, child, textOf(child)));
    return writer.write(node, spliced(node.text, splices), switches.get(node) ?? []);
  };
  const [whole] = program.nodes;
  return textOf(whole);
}

function switchesBySite(program: Outline, language: Language, edits: Map<number, Edit>): Map<Node, Switch[]> {
  const bySite = new Map<Node, Switch[]>();
  for (const [number, edit] of edits) {
    for (const change of edit) {
      const site = siteOf(program, language, change);
      if (!site) continue;
      const switches = bySite.get(site.node) ?? [];
      bySite.set(site.node, switches);
      const last = switches.at(-1);
      if (last?.number === number) last.changes.push(change);
      else switches.push({ number, form: site.form, changes: [change] });
    }
  }
  return bySite;
}

/** A splice for the text of `outer`, which puts `text` in place of `inner`. */
function inside(outer: Node, inner: Node, text: string) {
  return { from: inner.from - outer.from, to: inner.to - outer.from, text };
}

/** The node's text with these changes, which replace parts of it. */
function changed(node: Node, changes: Change[]): string {
  const splices = changes.map((change) => inside(node, change.node, change.text));
  return spliced(node.text, splices);
}

function marked(number: number, code: string): string {
  const lines = code.split("\n").map((line) => `${line} // edit ${number}`);
  return `\n${lines.join("\n")}\n`;
}

class SwitchWriter {
  constructor(
    private readonly program: Outline,
    private readonly language: Language,
  ) {}

  /** `original` is the node's own text, with the switches of its parts. */
  write(node: Node, original: string, switches: Switch[]): string {
    if (switches.length === 0) return original;
    if (node.kind === "PreprocArg") return this.macro(node, switches);
    if (switches[0].form === "value") return this.value(node, original, switches);
    if (switches[0].form === "variable") return this.variable(node, switches);
    return this.statement(node, original, switches);
  }

  private isOn(number: number): string {
    return this.language === "java" ? `Sifter.isOn(${number})` : `sift_is_on(${number})`;
  }

  /** A macro has only one line. */
  private macro(node: Node, switches: Switch[]): string {
    const choices = switches.map(
      ({ number, changes }) => `${this.isOn(number)} ? ${changed(node, changes)} : `,
    );
    return `(${choices.join("")}${node.text})`;
  }

  private value(node: Node, original: string, switches: Switch[]): string {
    const choices = switches.map(({ number, changes }) =>
      marked(number, `${this.isOn(number)} ? ${this.typed(node, changed(node, changes))} :`),
    );
    return `(${choices.join("")}(${original}))`;
  }

  /** A choice of the wrong type must be an error on its own line, and not where it meets the other choices. */
  private typed(value: Node, code: string): string {
    if (isCondition(this.program, value)) return `!!(${code})`;
    // A plain 0 would also go with a pointer.
    const original = value.text === "0" ? "+0" : value.text;
    if (this.language !== "java") return `(1 ? (${code}) : (${original}))`;
    const type = primitiveTypeOf(value);
    return type ? `new ${type}[] {${code}}[0]` : `(${code})`;
  }

  private statement(node: Node, original: string, switches: Switch[]): string {
    const before: string[] = [];
    const instead: string[] = [];
    const after: string[] = [];
    for (const { number, changes } of switches) {
      const when = (code: string): string => `if (${this.isOn(number)}) { ${code} }`;
      const [{ action, text }] = changes;
      if (action === "add-before") before.push(marked(number, when(text)));
      else if (action === "add-after") after.push(marked(number, when(text)));
      else instead.push(marked(number, `${when(changed(node, changes))} else`));
    }
    const all = [...before, ...instead, original, ...after].join("");
    // Braces would hide the names that a declaration makes. Nothing is ever put in its place.
    return this.program.grammar.kinds.declaration.includes(node.kind) ? all : `{${all}}`;
  }

  private variable(declaration: Node, switches: Switch[]): string {
    const overwrites = switches.map(({ number, changes }) => {
      const declarator = nearest(changes[0].node, ["InitDeclarator"]) ?? declaration;
      const name = /\w+/.exec(declarator.text)?.[0];
      const own = changes.filter(({ node }) => nearest(node, ["InitDeclarator"]) === declarator);
      const value = changed(declarator.children[1], own);
      const copy = `__typeof__(${name}) sift_value = ${value}; __builtin_memcpy(&${name}, &sift_value, sizeof ${name});`;
      return marked(number, `if (${this.isOn(number)}) { ${copy} }`);
    });
    const writable = declaration.text.replace(/\bconst\b/, "");
    if (declaration.parent?.kind !== "Program") return `${writable}${overwrites.join("")}`;
    return `${writable} __attribute__((constructor)) static void sift_set_${declaration.from}(void) {${overwrites.join("")}}`;
  }
}

/** In Java, the `int` of `int x = value` or of `int[] table = {value}`. */
function primitiveTypeOf(value: Node): string | undefined {
  const declarator = nearest(value, ["VariableDeclarator"]);
  const type = declarator?.parent?.children.find(
    ({ kind }) => kind === "PrimitiveType" || kind === "ArrayType",
  );
  if (value.parent?.kind === "ArrayInitializer") return type?.text.replaceAll("[]", "");
  const isArray = type?.kind === "ArrayType" || declarator?.children.some(({ kind }) => kind === "Dimension");
  return isArray ? undefined : type?.text;
}
