// Bundles the judge page's imitation of Node. It needs Node's names, to tell what it lacks from a misspelling.

import { ReadStream, WriteStream } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { Interface } from "node:readline";
import type { BuildOptions } from "esbuild";

const IMITATED_MODULES = [
  "buffer",
  "console",
  "events",
  "fs",
  "fs/promises",
  "module",
  "os",
  "path",
  "perf_hooks",
  "process",
  "readline",
  "readline/promises",
  "stream",
  "timers",
  "url",
  "util",
];

const OTHER_IMITATED_OBJECTS = {
  Buffer,
  "Buffer.prototype": Buffer.prototype,
  "process.stdin": ReadStream.prototype,
  "process.stdout": WriteStream.prototype,
  Interface: Interface.prototype,
  // Node exports no class for its timers.
  Timeout: setTimeout(() => {}).unref(),
};

/** With inherited ones. It calls no getter, since some warn or open a stream. */
function membersOf(object: object | null): string[] {
  if (!object || object === Object.prototype || object === Function.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((name) => !name.startsWith("_"));
  const inherited = membersOf(Object.getPrototypeOf(object));
  return [...new Set([...own, ...inherited])];
}

const require = createRequire(import.meta.url);
const members: Record<string, string[]> = {};
for (const name of IMITATED_MODULES) members[name] = membersOf(require(`node:${name}`));
for (const [name, object] of Object.entries(OTHER_IMITATED_OBJECTS)) members[name] = membersOf(object);

export const NODE_IN_BROWSER: BuildOptions = {
  // A frame with no origin cannot start a module worker.
  format: "iife",
  define: { NODE: JSON.stringify({ modules: builtinModules, members }) },
  alias: {
    "node:buffer": "buffer",
    "node:events": "events",
    "node:stream": "readable-stream",
    // The streams take `nextTick` from here.
    process: "./site/judge/sandbox/node/scheduler.ts",
  },
};
