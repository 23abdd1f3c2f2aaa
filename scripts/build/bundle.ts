import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Metafile } from "esbuild";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export async function bundle(options: BuildOptions): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    // This also inlines named constants, without which the scanner is a fifth slower.
    minifySyntax: true,
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  return metafile;
}

/** Other people's code travels with its licence. `others` are the notices of code that is copied, not bundled. */
export async function writeLicences(folder: string, built: Metafile[], ...others: string[]): Promise<void> {
  const used = built
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  const packages = new Set(used.map(([path]) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]));
  const notices = [...packages]
    .filter((path) => path !== undefined)
    .map(async (path) => {
      const file = (await readdir(join(ROOT, path))).find((name) => /^licen[cs]e/i.test(name));
      if (!file) throw new Error(`${path} has no licence file.`);
      return `${path.replace(/.*node_modules\//, "")}\n\n${await readFile(join(ROOT, path, file), "utf8")}`;
    });
  notices.push(...others.map((path) => readFile(join(ROOT, path), "utf8")));
  await writeFile(join(folder, "third-party-licences.txt"), (await Promise.all(notices)).join("\n"));
}
