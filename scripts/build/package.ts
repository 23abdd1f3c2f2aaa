import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";
import { bundle, ROOT, writeLicences } from "./bundle.ts";

const LIBRARY = "core/src/entries/library.ts";

/**
 * An `import` of one of Node's modules would load it at every start, wherever it stands in a single file. This way
 * it is loaded with the code that needs it, so `solve` does not pay for the judge's.
 */
const lateBuiltins: Plugin = {
  name: "late-builtins",
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "builtin" }));
    build.onLoad({ filter: /^/, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule("${path}");`,
    }));
  },
};

const RUN_LAST_LINE = String.raw`const text = process.getBuiltinModule("node:fs").readFileSync(import.meta.filename, "utf8");
await (0, eval)(JSON.parse(text.trimEnd().split("\n").at(-1).slice(2)));`;

/**
 * Node parses a whole file at every start, and most of this one is the judge. So the whole command is kept in a
 * comment, which only `judge` and `tests` evaluate, and the others run a copy without the judge.
 */
const lateJudge: Plugin = {
  name: "late-judge",
  setup({ initialOptions, onEnd }) {
    const outfile = String(initialOptions.outfile);
    const read = async (): Promise<string> => (await readFile(outfile, "utf8")).replace(/^#!.*/, "");
    onEnd(async ({ errors }) => {
      if (errors.length > 0) return;
      const whole = JSON.stringify(`(async () => {"use strict";${await read()}})()`);
      await bundle({ ...COMMAND, outfile, plugins: [lateBuiltins], external: ["./judge/*", "./tests.ts"] });
      const code = `if (/^(judge|tests)$/.test(process.argv[2])) {${RUN_LAST_LINE}} else {${await read()}}\n//${whole}`;
      // A file of ASCII alone is decoded sooner.
      const ascii = code.replace(
        /[\u0080-\uffff]/g,
        (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`,
      );
      await writeFile(outfile, `#!/usr/bin/env node\n${ascii}\n`);
    });
  },
};

export const COMMAND: BuildOptions = {
  entryPoints: ["cli/main.ts"],
  platform: "node",
  plugins: [lateBuiltins, lateJudge],
  minify: true,
};

/** The library and the command, each one file with no dependency to install or to load. */
export async function buildPackage(outdir: string): Promise<void> {
  await writeLicences(outdir, [
    await bundle({ entryPoints: [LIBRARY], platform: "node", outfile: join(outdir, "index.js") }),
    await bundle({ ...COMMAND, outfile: join(outdir, "cli.js") }),
  ]);
  await writeTypes(outdir);
}

async function writeTypes(outdir: string): Promise<void> {
  // Loaded here because it starts the whole TypeScript compiler.
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const [types] = generateDtsBundle(
    [{ filePath: join(ROOT, LIBRARY), output: { noBanner: true, exportReferencedTypes: false } }],
    {
      preferredConfigPath: join(ROOT, "tsconfig.json"),
    },
  );
  await writeFile(join(outdir, "index.d.ts"), types);
}
