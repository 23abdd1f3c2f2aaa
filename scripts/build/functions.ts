import { problems } from "@dice-and-lines/core/problems";
import { bundle } from "./bundle.ts";
import type { Deploy } from "./deploy.ts";

/** Bundled here because Netlify's own bundler, given a TypeScript workspace, writes a zip that cannot load. */
export async function buildFunctions(outdir: string, { commit }: Deploy): Promise<void> {
  await bundle({
    entryPoints: problems.map(({ name }) => `functions/${name}.ts`),
    outdir,
    outExtension: { ".js": ".mjs" },
    // The handler uses web standards alone. The browser's decoder leaves out the tables of unused encodings.
    platform: "browser",
    alias: { "@exodus/bytes/encoding-lite.js": "@exodus/bytes/encoding-browser.js" },
    minify: true,
    define: { "process.env.COMMIT_REF": JSON.stringify(commit) },
  });
}
