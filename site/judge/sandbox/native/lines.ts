// Finds the line of a program from which it called into the library, as for a check that failed within v[n].

import type { Llvm } from "./llvm.ts";
import type { LineJob } from "./messages.ts";

const PREAMBLE_BYTES = 8;
const CODE_SECTION = 10;
const OWN_PLACE = /^\/main\.c(?:pp)?:(?<line>[1-9]\d*):/m;

/** The innermost of the calls that is in the program's own file. */
export async function lineOf({ executable, calls }: LineJob, llvm: Llvm): Promise<number | undefined> {
  const wasm = new Uint8Array(await executable.wasm.arrayBuffer());
  llvm.write("main.wasm", wasm);
  // A browser counts from the start of the file, and the table of lines from the start of the code.
  const start = startOfCode(wasm);
  const addresses = calls.map((call) => String(call - start));
  const { product } = await llvm.run("symbolizer", ["--obj=main.wasm", ...addresses]);
  const line = OWN_PLACE.exec(new TextDecoder().decode(product))?.groups?.line;
  return line ? Number(line) : undefined;
}

/** Each section is its kind, its size in groups of 7 bits, and then its content. */
function startOfCode(wasm: Uint8Array): number {
  let at = PREAMBLE_BYTES;
  for (;;) {
    const kind = wasm[at++];
    let size = 0;
    for (let shift = 0, hasMore = true; hasMore; shift += 7) {
      const byte = wasm[at++];
      size += (byte & 0x7f) << shift;
      hasMore = byte >= 0x80;
    }
    if (kind === CODE_SECTION) return at;
    at += size;
  }
}
