// What building any page takes. A page is filled in English, so that it is whole without its script.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { problems } from "@dice-and-lines/core/problems";
import type { BuildOptions, Metafile } from "esbuild";
import type { Labels } from "../../site/shared/labels.ts";
import { ROOT } from "./bundle.ts";
import { type Deploy, isPreview } from "./deploy.ts";

/** The oldest browsers that the pages work in, as docs/page.md states them. */
const BROWSERS = ["chrome111", "edge111", "firefox121", "safari16.4"];

export const FOR_BROWSERS: BuildOptions = {
  target: BROWSERS,
  entryNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  minify: true,
};

/** Relative to the page, so that a deploy only ever loads its own files. */
export function assetPath({ outputs }: Metafile, name: string, extension: string): string {
  const files = Object.keys(outputs).map((path) => basename(path));
  return `assets/${files.find((file) => file.startsWith(name) && file.endsWith(extension))}`;
}

const SHARED_PIECE = /<!-- include (\w+) -->\n/g;
const FOR_EACH_PROBLEM = /<!-- each problem -->(.*?)<!-- end -->/gs;
const ONLY_IN_PREVIEWS = /<!-- in previews -->(.*?)<!-- end -->/gs;
const LABELLED_ELEMENT = /data-label="([^"]+)"[^>]*>/g;

/** `template` is a path under site/. `assets` fills its `{{names}}`: `script`, `style`, `icon` and the page's own. */
export function fillPage(
  template: string,
  labels: Labels,
  assets: Record<string, string>,
  deploy: Deploy,
): string {
  const values: Record<string, string> = {
    ...assets,
    branch: deploy.branch,
    commit: deploy.commit,
    onForm: template.startsWith("form/") ? "page" : "false",
    onJudge: template.startsWith("judge/") ? "page" : "false",
    shortCommit: deploy.commit.slice(0, 7),
  };
  return (
    readSource(template)
      .replace(SHARED_PIECE, (_, name: string) => readSource(`shared/${name}.html`))
      .replace(FOR_EACH_PROBLEM, (_, block: string) =>
        problems
          .map(({ name, number }) =>
            block.replaceAll("{{problem}}", name).replaceAll("{{number}}", String(number)),
          )
          .join(""),
      )
      .replace(ONLY_IN_PREVIEWS, (_, block: string) => (isPreview(deploy) ? block : ""))
      .replace(/<!--.*?-->\n/g, "")
      .replace(LABELLED_ELEMENT, (tag, key: string) => tag + escapeHtml(labels[key].en))
      // Last and in one pass, so that nothing in a branch's name is taken for a part of the template.
      .replace(/\{\{(\w+)\}\}/g, (_, name: string) => escapeHtml(values[name]))
  );
}

function readSource(path: string): string {
  return readFileSync(join(ROOT, "site", path), "utf8");
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
