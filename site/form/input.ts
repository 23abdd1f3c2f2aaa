// An input: text for the box or, where that would make the box slow, something held beside it.

import { decodeText } from "@dice-and-lines/core/text";

/** Keeps a request far below Netlify's limit. */
export const MAX_SENT_BYTES = 256_000;
/** A browser lays out every line of a text box, again at each key. Any legal dice input has fewer. */
const MAX_BOX_LINES = 15_000;
/** A browser gives a tab's storage about 5 million characters. */
export const MAX_KEPT_LENGTH = 4_000_000;

export interface Input {
  /** Stands for the content in the tab's storage. */
  id: number;
  /** A file only if it is too large to be kept as text. */
  content: string | File;
  /** Set if the input stays out of the box. Pasted text has no name. */
  held: { name?: string; size: number } | undefined;
}

export function fromText(text: string, file?: File): Input {
  const size = file?.size ?? new TextEncoder().encode(text).length;
  const fits = size <= MAX_SENT_BYTES && text.split("\n", MAX_BOX_LINES + 1).length <= MAX_BOX_LINES;
  return { id: Math.random(), content: text, held: fits ? undefined : { name: file?.name, size } };
}

/** Undefined if the file is not text. */
export async function fromFile(file: File): Promise<Input | undefined> {
  const isWhole = file.size <= MAX_KEPT_LENGTH;
  const text = decodeText(new Uint8Array(await (isWhole ? file : file.slice(0, 1024)).arrayBuffer()));
  if (file.type.startsWith("image/") || text.slice(0, 1024).includes("\0")) return undefined;
  return { ...fromText(text, file), content: isWhole ? text : file };
}
