// Builds the frame in which the judge page runs programs, and the runtime of each language.

import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import { version as pyodideVersion } from "pyodide/package.json";
import type { RemoteFile } from "../../site/judge/running/download.ts";
import type { RuntimeFiles } from "../../site/judge/running/runtimes.ts";
import { bundle, ROOT } from "./bundle.ts";
import { buildCompiler } from "./compiler.ts";
import { NODE_IN_BROWSER } from "./node-names.ts";
import { assetPath, FOR_BROWSERS } from "./page.ts";

const PYODIDE = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

const WORKERS = {
  python: "site/judge/sandbox/python/main.ts",
  node: "site/judge/sandbox/node/main.ts",
  compiler: "site/judge/sandbox/native/compiler.ts",
  native: "site/judge/sandbox/native/runner.ts",
};

export async function buildSandbox(outdir: string): Promise<{ workers: Metafile; runtimes: RuntimeFiles }> {
  buildFrame(join(outdir, "sandbox/index.html"));
  const workers = bundle({
    ...FOR_BROWSERS,
    ...NODE_IN_BROWSER,
    entryPoints: WORKERS,
    outdir: join(outdir, "assets"),
  });

  const fileAt = (path: string): RemoteFile => ({ path, bytes: statSync(join(outdir, path)).size });
  const scriptOf = (worker: keyof typeof WORKERS): RemoteFile => fileAt(assetPath(workers, worker));
  const runtimes = {
    python: [scriptOf("python"), ...copyPyodide(outdir).map(fileAt)],
    javascript: [scriptOf("node")],
    compiler: [scriptOf("compiler"), ...(await buildCompiler(outdir))],
    native: [scriptOf("native")],
  };
  return { workers, runtimes };
}

/** The frame's script is within its page, since it may fetch nothing. */
function buildFrame(outfile: string): void {
  bundle({ ...FOR_BROWSERS, entryPoints: ["site/judge/sandbox/frame.ts"], entryNames: "[name]", outfile });
  writeFileSync(outfile, `<!doctype html><title>Sandbox</title><script>${readFileSync(outfile)}</script>\n`);
}

/** Gives the paths of the copies. The version is in them, so that browsers can keep the files for good. */
function copyPyodide(outdir: string): string[] {
  return PYODIDE.map((file) => {
    const path = `python/${pyodideVersion}/${file}`;
    cpSync(join(ROOT, "node_modules/pyodide", file), join(outdir, path));
    return path;
  });
}
