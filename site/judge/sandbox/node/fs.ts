// The standard streams as files. No other file exists, and none can be made.

import { Buffer } from "node:buffer";
import { Readable, Writable } from "node:stream";
import { run, timers } from "./loop.ts";

type Path = string | number;
type Options = BufferEncoding | { encoding?: BufferEncoding; fd?: number; highWaterMark?: number } | null;
type Span = { offset?: number; length?: number; position?: number | null };

/** The original judge works in the root folder, so programs open "./dev/stdin" too. */
const STANDARD_PATHS = ["in", "out", "err"].map(
  (name, number) => new RegExp(`^[./]*(dev/std${name}|(dev|proc/self)/fd/${number})$`),
);
const opened = [0, 1, 2].map((stream) => ({ stream, position: 0 }));
const streamAt = (path: Path): number => STANDARD_PATHS.findIndex((pattern) => pattern.test(String(path)));
const optionsIn = (given?: Options) => (typeof given === "string" ? { encoding: given } : { ...given });

function open(path: Path, flags = "r"): number {
  if (typeof path === "number") return path;
  if (streamAt(path) >= 0) return opened.push({ stream: streamAt(path), position: 0 }) - 1;
  if (/[wa]/.test(flags)) run.recording.lack(`Writing to ${path}`);
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
}

/** Without a position, it goes on from where the last read ended. */
function take(descriptor: number, length = Infinity, position?: number | null): Buffer {
  const isOnward = typeof position !== "number" || position < 0;
  const start = isOnward ? opened[descriptor].position : position;
  const { buffer, byteOffset, byteLength } = run.input.subarray(start, start + length);
  if (isOnward) opened[descriptor].position += byteLength;
  run.recording.hasRead = true;
  return Buffer.from(buffer, byteOffset, byteLength);
}

function readFileSync(path: Path, options?: Options): string | Buffer {
  const [bytes, { encoding }] = [take(open(path)), optionsIn(options)];
  return encoding ? bytes.toString(encoding) : bytes;
}

function readSync(descriptor: number, into: Uint8Array, first?: number | Span, ...rest: number[]): number {
  const span = typeof first === "object" ? first : { offset: first, length: rest[0], position: rest[1] };
  const offset = span?.offset ?? 0;
  const bytes = take(descriptor, span?.length ?? into.length - offset, span?.position);
  into.set(bytes, offset);
  return bytes.length;
}

function writeSync(path: Path, data: string | Uint8Array, offset = 0, length = Infinity): number {
  const bytes = Buffer.from(data instanceof Uint8Array ? data.subarray(offset, offset + length) : data);
  run.recording.write(opened[open(path, "w")].stream, bytes.toString());
  return bytes.length;
}

const writeFileSync = (path: Path, data: string | Uint8Array): void => void writeSync(path, data);

function statSync(path: Path): object {
  const { stream } = opened[open(path)];
  return { size: stream === 0 ? run.input.length : 0, isFile: () => true, isFIFO: () => false };
}

async function readFile(path: Path, options?: Options): Promise<string | Buffer> {
  await new Promise((resolve) => timers.setImmediate(resolve));
  return readFileSync(path, options);
}

export const fs = {
  ...{ readFileSync, readSync, writeSync, writeFileSync, statSync },
  ...{ openSync: open, appendFileSync: writeFileSync, fstatSync: statSync, promises: { readFile } },
  existsSync: (path: Path): boolean => streamAt(path) >= 0,
  closeSync(): void {},
  readFile(path: Path, ...rest: unknown[]): void {
    const callback = rest.pop() as (error: unknown, content?: unknown) => void;
    readFile(path, rest[0] as Options).then((content) => callback(null, content), callback);
  },
  /** Chunks are as in Node, so that a program that takes one for the whole input fails here too. */
  createReadStream(path: Path, options?: Options): Readable {
    const { encoding, highWaterMark = 65_536, fd = open(path) } = optionsIn(options);
    const read = (length: number): void =>
      void timers.setImmediate(() => {
        const chunk = take(fd, length);
        stream.push(chunk.length > 0 ? chunk : null);
      });
    const stream = Object.assign(new Readable({ encoding, highWaterMark, read }), { fd });
    return stream;
  },
  createWriteStream(path: Path, options?: Options): Writable {
    const { fd = open(path, "w") } = optionsIn(options);
    const write = (chunk: Buffer, _: string, done: () => void): void => {
      writeSync(fd, chunk);
      done();
    };
    return Object.assign(new Writable({ write }), { fd });
  },
};
