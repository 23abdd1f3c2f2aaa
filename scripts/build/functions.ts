import { problems } from "@dice-and-lines/core/problems";
import { bundle, OWN_DECODER } from "./bundle.ts";
import { COMMIT_REF } from "./deploy.ts";

/** Bundled here because Netlify's own bundler, given a TypeScript workspace, writes a zip that cannot load. */
export function buildFunctions(outdir: string): void {
  bundle({
    entryPoints: problems.map(({ name }) => `functions/${name}.ts`),
    outdir,
    outExtension: { ".js": ".mjs" },
    alias: OWN_DECODER,
    minify: true,
    define: { "process.env.COMMIT_REF": JSON.stringify(COMMIT_REF) },
  });
}
