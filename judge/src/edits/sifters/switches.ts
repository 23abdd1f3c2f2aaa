// A build for each edit is too slow, so all edits go into one source, and a run switches on the ones that it wants.
// `sites.ts` says where each change is switched, and `forms.ts` how.

import type { Language } from "@dice-and-lines/core/problems";
import { type Edit, spliced, spliceWithin } from "../edit.ts";
import type { Outline } from "../outline.ts";
import type { Node } from "../tree.ts";
import { JAVA, NATIVE } from "./dialects.ts";
import { FORMS, type Switch } from "./forms.ts";
import { type Form, siteOf } from "./sites.ts";

type Sites = Map<Node, { form: Form; switches: Switch[] }>;

export function canBeSwitched(outline: Outline, language: Language, edit: Edit): boolean {
  return edit.every((change) => siteOf(outline, language, change));
}

/** An edit's number is its key in the map. */
export function withSwitches(outline: Outline, language: Language, edits: Map<number, Edit>): string {
  const sites = sitesOf(outline, language, edits);
  const dialect = language === "java" ? JAVA : NATIVE;
  const textOf = (node: Node): string => {
    const parts = node.children.map((child) => spliceWithin(node, child, textOf(child)));
    const original = spliced(node.text, parts);
    const site = sites.get(node);
    return site ? FORMS[site.form]({ node, original, switches: site.switches, dialect }) : original;
  };
  const [wholeProgram] = outline.nodes;
  return textOf(wholeProgram);
}

function sitesOf(outline: Outline, language: Language, edits: Map<number, Edit>): Sites {
  const sites: Sites = new Map();
  for (const [edit, changes] of edits) {
    for (const change of changes) {
      const site = siteOf(outline, language, change);
      if (!site) continue;
      const switches = sites.get(site.node)?.switches ?? [];
      const last = switches.at(-1);
      if (last?.edit === edit) last.changes.push(change);
      else switches.push({ edit, changes: [change] });
      sites.set(site.node, { form: site.form, switches });
    }
  }
  return sites;
}
