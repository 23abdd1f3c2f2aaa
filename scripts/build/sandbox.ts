// Builds the frame in which the judge page runs programs, and the runtime of each language.

import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import { version } from "pyodide/package.json";
import { bundle, ROOT } from "./bundle.ts";
import { NODE_IN_BROWSER } from "./node-names.ts";
import { assetPath, FOR_BROWSERS } from "./page.ts";

const PYODIDE = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json".split(" ");

/** `runtimes` is JSON: the size of each file of each language. */
export function buildSandbox(outdir: string): { workers: Metafile; runtimes: string } {
  // The frame's script is within its page, since it may fetch nothing.
  const outfile = join(outdir, "sandbox/index.html");
  bundle({ ...FOR_BROWSERS, entryPoints: ["site/judge/sandbox/frame.ts"], entryNames: "[name]", outfile });
  writeFileSync(outfile, `<!doctype html><title>Sandbox</title><script>${readFileSync(outfile)}</script>\n`);

  const entryPoints = {
    python: "site/judge/sandbox/python/main.ts",
    node: "site/judge/sandbox/node/main.ts",
  };
  const workers = bundle({
    ...FOR_BROWSERS,
    ...NODE_IN_BROWSER,
    entryPoints,
    outdir: join(outdir, "assets"),
  });
  // The version is in the path, so that browsers can keep the files for good.
  const pathOf = (file: string): string => `python/${version}/${file}`;
  for (const file of PYODIDE) cpSync(join(ROOT, "node_modules/pyodide", file), join(outdir, pathOf(file)));

  const sizesOf = (...paths: string[]): object =>
    Object.fromEntries(paths.map((path) => [path, statSync(join(outdir, path)).size]));
  const python = sizesOf(assetPath(workers, "python"), ...PYODIDE.map(pathOf));
  return { workers, runtimes: JSON.stringify({ python, javascript: sizesOf(assetPath(workers, "node")) }) };
}
