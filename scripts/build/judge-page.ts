// Builds /judge with all that it runs and offers: the sandbox, Python, and the command as one file.

import { copyFile, mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import { version as pyodideVersion } from "pyodide/package.json";
import { labels } from "../../site/judge/wording.ts";
import { bundle, ROOT } from "./bundle.ts";
import type { Deploy } from "./deploy.ts";
import { NODE_IN_BROWSER } from "./node-names.ts";
import { COMMAND } from "./package.ts";
import { assetPath, FOR_BROWSERS, fillPage } from "./page.ts";

const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

export async function buildJudgePage(outdir: string, deploy: Deploy): Promise<Metafile[]> {
  const assetsFolder = join(outdir, "assets");
  const [page, workers, command, pyodide] = await Promise.all([
    bundle({
      ...FOR_BROWSERS,
      entryPoints: {
        "judge-page": "site/judge/main.ts",
        "judge-worker": "site/judge/core-worker.ts",
        icon: "site/icon.svg",
      },
      outdir: assetsFolder,
    }),
    bundle({
      ...FOR_BROWSERS,
      entryPoints: {
        "judge-python": "site/judge/sandbox/python/main.ts",
        "judge-node": "site/judge/sandbox/node/main.ts",
      },
      outdir: assetsFolder,
      // A frame with no origin cannot start a module worker.
      format: "iife",
      loader: { ".py": "text" },
      ...NODE_IN_BROWSER,
    }),
    bundle({ ...COMMAND, outfile: join(outdir, "dice-and-lines.mjs") }),
    copyPyodide(outdir),
    buildSandbox(join(outdir, "sandbox")),
  ]);

  const sizesOf = async (...paths: string[]): Promise<object> =>
    Object.fromEntries(
      await Promise.all(paths.map(async (path) => [path, (await stat(join(outdir, path))).size])),
    );
  const assets = {
    script: assetPath(page, "judge-page", ".js"),
    style: assetPath(page, "judge-page", ".css"),
    worker: assetPath(page, "judge-worker", ".js"),
    icon: assetPath(page, "icon", ".svg"),
    runtimes: JSON.stringify({
      python: await sizesOf(assetPath(workers, "judge-python", ".js"), ...pyodide),
      javascript: await sizesOf(assetPath(workers, "judge-node", ".js")),
    }),
  };
  await writeFile(join(outdir, "judge.html"), fillPage("judge/index.html", labels, assets, deploy));
  return [page, workers, command];
}

/** The version is in the path, so that browsers can keep the files for good. */
async function copyPyodide(outdir: string): Promise<string[]> {
  const folder = `python/${pyodideVersion}`;
  await mkdir(join(outdir, folder), { recursive: true });
  await Promise.all(
    PYODIDE_FILES.map((name) =>
      copyFile(join(ROOT, "node_modules/pyodide", name), join(outdir, folder, name)),
    ),
  );
  return PYODIDE_FILES.map((name) => `${folder}/${name}`);
}

/** The script is within the page, since the sandbox may fetch nothing. */
async function buildSandbox(folder: string): Promise<void> {
  const outfile = join(folder, "index.html");
  const entryPoints = ["site/judge/sandbox/frame.ts"];
  await bundle({ ...FOR_BROWSERS, entryPoints, entryNames: "[name]", outfile });
  const script = await readFile(outfile, "utf8");
  await writeFile(outfile, `<!doctype html><title>Sandbox</title><script>${script}</script>\n`);
}
