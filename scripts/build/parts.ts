import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { buildFunctions } from "./functions.ts";
import { buildPackage } from "./package.ts";
import { buildSite } from "./site.ts";

const BUILDERS = new Map<string, (outdir: string) => void | Promise<void>>([
  ["site", buildSite],
  ["functions", buildFunctions],
  ["package", buildPackage],
]);

/** Builds each part into a folder of its name under `dist`. With no names, it builds them all. */
export async function buildParts(named: string[]): Promise<void> {
  const all = [...BUILDERS.keys()];
  for (const part of named.length > 0 ? named : all) {
    const build = BUILDERS.get(part);
    if (!build) throw new Error(`Expected a part: ${all.join(", ")}.`);
    const outdir = resolve("dist", part);
    // Netlify would deploy any file left in there.
    rmSync(outdir, { recursive: true, force: true });
    await build(outdir);
  }
}
