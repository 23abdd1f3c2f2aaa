// Fetches a language's runtime for the sandbox, which has no network of its own.

import type { Files } from "../sandbox/messages.ts";

export interface RemoteFile {
  path: string;
  /** Content-Length is of no use: it is missing, or counts compressed bytes. */
  bytes: number;
  /** Only for a part of the compiler, which is then checked with it, and kept for later visits. */
  sha256?: string;
}

const STALLED_SECONDS = 20;

/** Browsers drop large files from their own caches, so the compiler has one to itself. There may be none. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open("compiler");
  } catch {
    return undefined;
  }
}

/** How much of the compiler is not kept yet. */
export async function missingBytes(files: RemoteFile[]): Promise<number> {
  const cache = await openCache();
  let missing = 0;
  for (const { path, bytes, sha256 } of files) {
    if (sha256 && !(await cache?.match(path))) missing += bytes;
  }
  return missing;
}

/** Forgets the parts of an earlier compiler. */
export async function keepOnly(files: RemoteFile[]): Promise<void> {
  const cache = await openCache();
  for (const request of (await cache?.keys()) ?? []) {
    if (!files.some(({ path }) => request.url.endsWith(path))) await cache?.delete(request);
  }
}

export async function download(
  files: RemoteFile[],
  onShare: (share: number) => void,
  signal?: AbortSignal,
): Promise<Files> {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const requests = new AbortController();
  const abort = (): void => requests.abort();
  signal?.addEventListener("abort", abort);

  let received = 0;
  let silentSeconds = 0;
  const watchdog = setInterval(() => {
    silentSeconds++;
    if (silentSeconds === STALLED_SECONDS) abort();
  }, 1000);
  const onBytes = (bytes: number): void => {
    received += bytes;
    silentSeconds = 0;
    onShare(received / total);
  };

  try {
    const blobs = await Promise.all(files.map((file) => obtain(file, onBytes, requests.signal)));
    return Object.fromEntries(files.map(({ path }, index) => [path.split("/").at(-1), blobs[index]]));
  } finally {
    clearInterval(watchdog);
    signal?.removeEventListener("abort", abort);
    abort();
  }
}

async function obtain(
  file: RemoteFile,
  onBytes: (bytes: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const cache = file.sha256 ? await openCache() : undefined;
  const kept = await cache?.match(file.path);
  // The browser's own cache would be a second copy, and could hold on to a damaged one.
  const response = kept ?? (await fetch(file.path, { signal, cache: cache ? "no-store" : "default" }));
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  if (!(await isWhole(content, file))) {
    await cache?.delete(file.path);
    throw new Error(`${file.path} did not arrive whole.`);
  }
  // A full disk only means that it is fetched again next time.
  if (!kept) await cache?.put(file.path, new Response(content)).catch(console.warn);
  return new Blob([content], { type: file.path.endsWith(".wasm") ? "application/wasm" : "" });
}

/** An error page, or a network's login page, is not. */
async function isWhole(content: ArrayBuffer, { bytes, sha256 }: RemoteFile): Promise<boolean> {
  if (content.byteLength !== bytes) return false;
  if (!sha256) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return btoa(String.fromCharCode(...digest)) === sha256;
}
