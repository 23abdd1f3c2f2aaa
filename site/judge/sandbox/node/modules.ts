// The modules of Node that solutions use. Using any other part of Node ends the run as undecided.

import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";
import stream from "node:stream";
import path from "path-browserify";
import { fs } from "./fs.ts";
import { run, Timer, timers } from "./loop.ts";
import { console, inspection, process } from "./process.ts";
import { createInterface, Interface } from "./readline.ts";

/** From the Node that builds the site: its modules, and the members of each object that is imitated here. */
declare const NODE: { modules: string[]; members: Record<string, string[]> };

// The library decodes byte by byte, which takes seconds for a full-size input. These encodings agree on ASCII.
const decodeAny = Buffer.prototype.toString;
Buffer.prototype.toString = function (encoding = "utf8", start?: number, end?: number): string {
  const isWhole = !start && end === undefined && /^(utf-?8|ascii|latin1|binary)$/i.test(encoding);
  const text = isWhole && new TextDecoder("latin1").decode(this);
  return text && !/\P{ASCII}/u.test(text) ? text : decodeAny.call(this, encoding, start, end);
};

const modules: Record<string, object> = {
  ...{ console, fs, path, process, stream, timers },
  buffer: { Buffer },
  events: EventEmitter,
  "fs/promises": fs.promises,
  module: { createRequire: () => requireModule },
  os: { EOL: "\n", platform: () => process.platform, type: () => "Linux" },
  perf_hooks: { performance },
  readline: { createInterface, Interface, promises: { createInterface } },
  "readline/promises": { createInterface },
  url: { fileURLToPath: () => process.argv[1] },
};

/** Harmless until it is used, since editors add imports that a program never needs. */
function lacking(name: string): object {
  const leave = (): never => run.recording.lack(name);
  return new Proxy(class {}, {
    get: (target, key) => {
      if (key === "prototype") return target.prototype;
      return typeof key === "string" ? lacking(`${name}.${key}`) : leave;
    },
    apply: leave,
    construct: leave,
  });
}

/** Gives an object a stand-in for each member that it has only in Node. */
function completed(name: string, object: object): object {
  for (const member of NODE.members[name].filter((one) => !(one in object))) {
    Object.defineProperty(object, member, { value: lacking(`${name}.${member}`), writable: true });
  }
  return object;
}

const beyondModules = {
  ...{ Buffer, console, process, "process.stdin": process.stdin, "process.stdout": process.stdout },
  ...{ "Buffer.prototype": Buffer.prototype, Interface: Interface.prototype, Timeout: Timer.prototype },
};
for (const [name, object] of Object.entries(beyondModules)) completed(name, object);

export function requireModule(specifier: string): object {
  const name = specifier.replace(/^node:/, "");
  if (Object.hasOwn(modules, name)) return completed(name, modules[name]);
  if (name === "util") return completed(name, inspection());
  if (NODE.modules.includes(name) || name !== specifier) return lacking(name);
  throw Object.assign(new Error(`Cannot find module '${specifier}'`), { code: "MODULE_NOT_FOUND" });
}
