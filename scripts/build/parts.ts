import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import { type Deploy, deployFrom } from "./deploy.ts";
import { buildFunctions } from "./functions.ts";
import { buildPackage } from "./package.ts";
import { buildSite } from "./site.ts";

const builders: Record<string, (outdir: string, deploy: Deploy) => Promise<void>> = {
  site: buildSite,
  functions: buildFunctions,
  package: buildPackage,
};

export const ALL_PARTS = Object.keys(builders);

/** Builds each part into a folder of its name under `dist`. */
export async function buildParts(parts: string[]): Promise<void> {
  for (const part of parts) {
    if (!ALL_PARTS.includes(part)) throw new Error(`Expected a part: ${ALL_PARTS.join(", ")}.`);
    const outdir = resolve("dist", part);
    // Netlify would deploy any file left in there.
    await rm(outdir, { recursive: true, force: true });
    await builders[part](outdir, deployFrom(process.env));
  }
}
