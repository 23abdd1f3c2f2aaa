// Starts a program as Node does: as CommonJS or, if it does not parse as that, as a module.

import { type ImportSpecifier, parse } from "es-module-lexer/minimal";
import { addressOf } from "../address.ts";
import { enter, timers, whenIdle } from "./loop.ts";
import { requireModule } from "./modules.ts";
import { PROGRAM, process } from "./process.ts";

/** A worker has no import map, so each import gets the address of a module that is made for it. */
function addressFor(specifier: string, statement = ""): string {
  const wanted = [...Object.getOwnPropertyNames(requireModule(specifier)), ...statement.split(/[^\w$]+/)];
  const names = [...new Set(wanted)].filter((name) => name && name !== "default");
  const lines = names.map((name, at) => `const _${at} = all["${name}"]; export { _${at} as "${name}" };`);
  return addressOf(`const all = $require("${specifier}"); export default all; ${lines.join("")}`);
}

function withImportResolved(source: string, { n: name, s: start, e: end, ss, d }: ImportSpecifier): string {
  if (d >= 0) return `${source.slice(0, ss)}$import${source.slice(d)}`;
  return name
    ? source.slice(0, start) + addressFor(name, source.slice(ss, start)) + source.slice(end)
    : source;
}

function importsIn(source: string): readonly ImportSpecifier[] {
  try {
    return source.includes("import") ? parse(source)[0] : [];
  } catch (error) {
    // The browser says better what is wrong with it.
    if ("idx" in Object(error)) return [];
    throw error;
  }
}

/** Every change to the source keeps its line numbers. */
export function start(original: string): void {
  const resolved = importsIn(original).reduceRight(withImportResolved, original);
  const source = `${resolved.replace(/^#!/, "//")}\n//# sourceURL=${PROGRAM}\n`;
  // Keeps the run going until a module has loaded.
  const hold = (): object => timers.setInterval(() => {}, 1000);
  const $import = async (name: string): Promise<object> =>
    import(addressFor(name, original)).finally(timers.clearInterval.bind(null, hold()));
  Object.assign(globalThis, { $require: requireModule, $import });

  let main: (...args: unknown[]) => void;
  try {
    // biome-ignore lint/security/noGlobalEval: running the program is this worker's purpose
    main = globalThis.eval(`(function (exports, require, module, __filename, __dirname) {${source}})`);
  } catch {
    const loading = hold();
    const $begin = (meta: object): void => {
      Object.assign(meta, { filename: process.argv[1], dirname: "/", main: true });
      timers.clearInterval(loading);
    };
    Object.assign(globalThis, { $begin });
    import(addressOf(`$begin(import.meta);${source}`)).catch(reportError);
    return;
  }
  const module = { exports: {} };
  const require = Object.assign(requireModule, { main: module });
  whenIdle();
  enter(() => main.call(module.exports, module.exports, require, module, process.argv[1], "/"));
}
