import { InputError } from "../input-error.ts";
import type { Lang } from "../language.ts";
import { tooLarge } from "./wording.ts";

const MAX_MEBIBYTES = 64;
/** Room for a full-size line-drawing input in UTF-16, which is 50 MB. */
const MAX_INPUT_BYTES = MAX_MEBIBYTES * 2 ** 20;

export function refuseIfTooLarge(size: number, lang: Lang): void {
  if (size > MAX_INPUT_BYTES) throw new InputError("too-large", null, tooLarge(MAX_MEBIBYTES)[lang]);
}

/** Joins a stream's chunks, and gives up on it as soon as it passes the limit. */
export async function collectBytes(stream: AsyncIterable<Uint8Array>, lang: Lang): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    refuseIfTooLarge(size, lang);
    chunks.push(chunk);
  }
  if (chunks.length === 1) return chunks[0];

  const bytes = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
