import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, buildSync, type Metafile } from "esbuild";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The platform's own decoder does for UTF-8 and UTF-16, and brings no tables. */
export const OWN_DECODER = { "@exodus/bytes/encoding-lite.js": "@exodus/bytes/encoding-browser.js" };

export const TEXT_FILES = { ".h": "text", ".java": "text", ".py": "text" } as const;

export const readSource = (path: string): string => readFileSync(join(ROOT, path), "utf8");

export function bundle(options: BuildOptions): Metafile {
  return buildSync({
    absWorkingDir: ROOT,
    bundle: true,
    target: "es2022",
    format: "esm",
    charset: "utf8",
    loader: TEXT_FILES,
    // This also inlines named constants, without which the scanner is a fifth slower.
    minifySyntax: true,
    ...options,
    metafile: true,
  }).metafile;
}

/** Other people's code travels with its licence. `others` are the notices of code that is copied, not bundled. */
export function writeLicences(folder: string, built: Metafile[], ...others: string[]): void {
  const packages = built
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0))
    .flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = [...new Set(packages)].map((path) => {
    const file = readdirSync(join(ROOT, path)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${path} has no licence file.`);
    return `${path.replace(/.*node_modules\//, "")}\n\n${readSource(join(path, file))}`;
  });
  writeFileSync(join(folder, "third-party-licences.txt"), [...notices, ...others].join("\n"));
}
