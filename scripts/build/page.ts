// Builds a page from its folder under site/. It is filled in English, so that it is whole without its script.

import { basename, join } from "node:path";
import { problems } from "@dice-and-lines/core/problems";
import type { BuildOptions, Metafile } from "esbuild";
import type { Labels } from "../../site/shared/labels.ts";
import { bundle, OWN_DECODER, readSource, TEXT_FILES } from "./bundle.ts";
import { BRANCH, COMMIT_REF, IS_PREVIEW } from "./deploy.ts";

type Page = "form" | "judge";

// What a page's HTML may hold, beside its two includes.
const EACH_PROBLEM_BLOCK = /<!-- each problem -->(.*?)<!-- end -->/gs;
const PREVIEW_BLOCK = /<!-- in previews -->(.*?)<!-- end -->/gs;
const COMMENT_LINE = /<!--.*?-->\n/g;
const END_OF_LABELLED_TAG = /data-label="([^"]+)"[^>]*>/g;
const PLACEHOLDER = /\{\{(\w+)\}\}/g;

const SPECIAL_IN_HTML = /[&<>"']/g;

export const FOR_BROWSERS: BuildOptions = {
  // The oldest browsers that the pages work in, as docs/page.md states them.
  target: ["chrome111", "edge111", "firefox121", "safari16.4"],
  entryNames: "[name]-[hash]",
  loader: { ...TEXT_FILES, ".svg": "copy" },
  alias: OWN_DECODER,
  minify: true,
};

/** Relative to the page, so that a deploy only ever loads its own files. */
export function assetPath({ outputs }: Metafile, name: string, extension = ".js"): string {
  const files = Object.keys(outputs).map((path) => basename(path));
  return `assets/${files.find((file) => file.startsWith(name) && file.endsWith(extension))}`;
}

export function bundlePage(page: Page, outdir: string): Metafile {
  const entryPoints = {
    [page]: `site/${page}/main.ts`,
    worker: `site/${page}/worker.ts`,
    icon: "site/icon.svg",
  };
  return bundle({
    ...FOR_BROWSERS,
    entryPoints,
    outdir: join(outdir, "assets"),
    // The form and its worker share most of their code. The judge's worker has much that its page must not wait for.
    splitting: page === "form",
    chunkNames: "core-[hash]",
  });
}

/** `ownValues` fills the placeholders that only this page has. */
export function fillPage(
  page: Page,
  labels: Labels,
  built: Metafile,
  ownValues: Record<string, string>,
): string {
  const values: Record<string, string> = {
    ...ownValues,
    worker: assetPath(built, "worker"),
    script: assetPath(built, page),
    style: assetPath(built, page, ".css"),
    icon: assetPath(built, "icon", ".svg"),
    description: labels.tagline.en,
    branch: BRANCH,
    commit: COMMIT_REF,
    shortCommit: COMMIT_REF.slice(0, 7),
    onForm: page === "form" ? "page" : "false",
    onJudge: page === "judge" ? "page" : "false",
  };
  const labelled = templateOf(page).replace(
    END_OF_LABELLED_TAG,
    (tag, key) => tag + escapeHtml(labels[key].en),
  );
  // Last and in one pass, so that nothing in a branch's name is taken for a part of the template.
  return labelled.replace(PLACEHOLDER, (_, name) => escapeHtml(values[name]));
}

/** The page's HTML in one piece, still without its labels and values. */
function templateOf(page: Page): string {
  return readSource("site/shared/page.html")
    .replace("<!-- include main -->", () => readSource(`site/${page}/main.html`))
    .replace("<!-- include problems -->", () => readSource("site/shared/problems.html"))
    .replace(EACH_PROBLEM_BLOCK, (_, block) => repeatForEachProblem(block))
    .replace(PREVIEW_BLOCK, (_, block) => (IS_PREVIEW ? block : ""))
    .replace(COMMENT_LINE, "");
}

function repeatForEachProblem(block: string): string {
  const copies = problems.map(({ name, number }) =>
    block.replaceAll("{{problem}}", name).replaceAll("{{number}}", String(number)),
  );
  return copies.join("");
}

function escapeHtml(text: string): string {
  return text.replace(SPECIAL_IN_HTML, (character) => `&#${character.charCodeAt(0)};`);
}
