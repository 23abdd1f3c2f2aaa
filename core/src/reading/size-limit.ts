import { InputError } from "../input-error.ts";
import type { Lang } from "../language.ts";
import { tooLarge } from "./wording.ts";

/** Room for a full-size line-drawing input in UTF-16, which is 50 MB. */
const MEBIBYTES = 64;

export function refuseIfTooLarge(size: number, lang: Lang): void {
  if (size > MEBIBYTES * 2 ** 20) throw new InputError("too-large", null, tooLarge(MEBIBYTES)[lang]);
}

/** Joins a stream's chunks, and gives up on it as soon as it passes the limit. */
export async function collectBytes(stream: AsyncIterable<Uint8Array>, lang: Lang): Promise<Uint8Array> {
  const chunks: [chunk: Uint8Array, offset: number][] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push([chunk, size]);
    size += chunk.length;
    refuseIfTooLarge(size, lang);
  }
  if (chunks.length === 1) return chunks[0][0];
  const bytes = new Uint8Array(size);
  for (const [chunk, offset] of chunks) bytes.set(chunk, offset);
  return bytes;
}
