// Puts Clang into the site, in compressed parts: Netlify does not serve large files well, and may not compress these.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { RemoteFile } from "../../site/judge/running/download.ts";
import { filesIn } from "../../site/judge/sandbox/native/tar.ts";
import { ROOT, readSource } from "./bundle.ts";

const PACKAGE = "node_modules/@yowasp/clang";
const CACHE = join(ROOT, "node_modules/.cache/dice-and-lines");
/** Compressed, that is under 5 MB. */
const PART_BYTES = 12e6;

/** The rest is for other processors and other languages. */
const NEEDED = [
  /^include\/c\+\+\/v1\/(?!__cxx03)/,
  /^include\/wasm32-wasip1\//,
  /^include\/(__)?(std|float|limits|inttypes|iso646|tgmath|unwind)\w*\.h$/,
  /^lib\/.*\.(a|o)$/,
];

const sha256Of = (content: string | Buffer): Buffer => createHash("sha256").update(content).digest();
const shortHashOf = (content: string | Buffer): string => sha256Of(content).toString("hex").slice(0, 12);

export async function buildCompiler(outdir: string): Promise<RemoteFile[]> {
  const folder = await cachedParts();
  cpSync(folder, join(outdir, "compiler"), { recursive: true });
  return readdirSync(folder)
    .sort()
    .map((name) => {
      const part = readFileSync(join(folder, name));
      return { path: `compiler/${name}`, bytes: part.length, sha256: sha256Of(part).toString("base64") };
    });
}

/** Compressing takes seconds, so it is done once for each version of the package and of this script. */
async function cachedParts(): Promise<string> {
  const recipe = readSource(`${PACKAGE}/package.json`) + readSource("scripts/build/compiler.ts");
  const folder = join(CACHE, `compiler-${shortHashOf(recipe)}`);
  if (existsSync(folder)) return folder;

  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(join(CACHE, "draft-"));
  const read = (name: string): Buffer => readFileSync(join(ROOT, PACKAGE, "gen", name));
  const needed = [...filesIn(read("llvm-resources.tar"))].filter(({ path }) =>
    NEEDED.some((pattern) => pattern.test(path)),
  );
  await Promise.all([
    writeParts(draft, "llvm", read("llvm.core.wasm")),
    writeParts(draft, "sysroot", Buffer.concat(needed.map(({ blocks }) => blocks))),
  ]);
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another build may have been quicker.
    rmSync(draft, { recursive: true });
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** A part's name has its hash in it, so that browsers can keep it for good. */
async function writeParts(folder: string, name: string, whole: Buffer): Promise<void> {
  const writePart = async (index: number): Promise<void> => {
    const part = await promisify(gzip)(whole.subarray(index * PART_BYTES, (index + 1) * PART_BYTES));
    const number = String(index).padStart(2, "0");
    await writeFile(join(folder, `${name}-${number}-${shortHashOf(part)}.bin`), part);
  };
  const count = Math.ceil(whole.length / PART_BYTES);
  await Promise.all(Array.from({ length: count }, (_, index) => writePart(index)));
}
