import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { buildFunctions } from "./functions.ts";
import { buildPackage } from "./package.ts";
import { buildSite } from "./site.ts";

const builders = { site: buildSite, functions: buildFunctions, package: buildPackage };

/** Builds each part into a folder of its name under `dist`. With no names, it builds them all. */
export async function buildParts(named: string[]): Promise<void> {
  const all = Object.keys(builders);
  for (const part of named.length > 0 ? named : all) {
    if (!all.includes(part)) throw new Error(`Expected a part: ${all.join(", ")}.`);
    // Netlify would deploy any file left in there.
    rmSync(resolve("dist", part), { recursive: true, force: true });
    await builders[part as keyof typeof builders](resolve("dist", part));
  }
}
