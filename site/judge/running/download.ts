// Fetches a language's runtime for the sandbox, which has no network of its own.

import type { Files } from "../sandbox/messages.ts";

/** Sizes in bytes, by path. Content-Length is of no use: it is missing, or counts compressed bytes. */
export type Sizes = Record<string, number>;

const STALLED_SECONDS = 20;

export async function download(sizes: Sizes, onShare: (share: number) => void): Promise<Files> {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const downloads = new AbortController();
  let [received, silentSeconds] = [0, 0];
  const timer = setInterval(() => {
    if (++silentSeconds === STALLED_SECONDS) downloads.abort(new Error("The download stalled."));
  }, 1000);
  const count: TransformerTransformCallback<Uint8Array, Uint8Array> = (chunk, next) => {
    [received, silentSeconds] = [received + chunk.length, 0];
    onShare(received / total);
    next.enqueue(chunk);
  };

  const fetchFile = async ([path, size]: [string, number]): Promise<[string, Blob]> => {
    const { body } = await fetch(path, { signal: downloads.signal });
    const counted = body?.pipeThrough(new TransformStream({ transform: count }));
    const bytes = await new Response(counted).arrayBuffer();
    // An error page, or a network's login page, has another size.
    if (bytes.byteLength !== size) throw new Error(`${path} did not arrive whole.`);
    const type = path.endsWith(".wasm") ? "application/wasm" : "";
    return [path.replace(/.*\//, ""), new Blob([bytes], { type })];
  };
  try {
    return Object.fromEntries(await Promise.all(Object.entries(sizes).map(fetchFile)));
  } catch (error) {
    throw downloads.signal.reason ?? error;
  } finally {
    clearInterval(timer);
    downloads.abort();
  }
}
