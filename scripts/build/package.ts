import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BuildOptions } from "esbuild";
import { bundle, ROOT, writeLicences } from "./bundle.ts";

const LIBRARY = "core/src/entries/library.ts";
export const COMMAND: BuildOptions = { entryPoints: { cli: "cli/main.ts" }, platform: "node", minify: true };

/** The library and the command, with no dependency to install. */
export async function buildPackage(outdir: string): Promise<void> {
  const library = bundle({ entryPoints: { index: LIBRARY }, platform: "node", outdir });
  // Most of the command is the judge, which `solve` then does not have to load.
  const command = bundle({ ...COMMAND, outdir, splitting: true, chunkNames: "cli/[name]-[hash]" });
  writeLicences(outdir, [library, command]);
  writeFileSync(join(outdir, "index.d.ts"), await typesOfLibrary());
}

async function typesOfLibrary(): Promise<string> {
  // Loaded here because it starts the whole TypeScript compiler.
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const entry = { filePath: join(ROOT, LIBRARY), output: { noBanner: true, exportReferencedTypes: false } };
  const [types] = generateDtsBundle([entry], { preferredConfigPath: join(ROOT, "tsconfig.json") });
  return types;
}
