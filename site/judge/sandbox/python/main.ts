// Runs Python programs in Pyodide. Starting it takes seconds, so it starts once, and a copy of its memory
// is put back before each run. That undoes whatever a program did to modules, built-ins and settings.

import { addressOf } from "../address.ts";
import type { Files, Job } from "../messages.ts";
import { Recording } from "../recording.ts";
import { limitIn, MAX_MEMORY_BYTES, serve } from "../worker.ts";
import { alarmIn } from "./alarm.ts";
import { type FileSystem, takeOverFiles } from "./files.ts";
import harness from "./harness.py";

/** Below Pyodide's own interface, which keeps references into the memory that is overwritten here. */
interface Interpreter {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  Py_EmscriptenSignalBuffer: Int32Array;
  stackSave(): number;
  stackRestore(top: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(statement: number): number;
  /** With 0, where the memory in use ends. */
  _sbrk(growth: number): number;
}

const WASM_PAGE_BYTES = 65_536;

async function load(files: Files): Promise<Interpreter> {
  // The sandbox has no network, so Pyodide gets the files that the page has fetched.
  globalThis.fetch = async (address) => new Response(files[String(address).replace(/.*\//, "")]);
  // Pyodide refuses a worker that has this, although all that it needs of a module worker is `import`.
  Reflect.set(globalThis, "importScripts", undefined);
  const { loadPyodide }: typeof import("pyodide") = await import(addressOf(files["pyodide.mjs"]));
  const { default: createPyodideModule } = await import(addressOf(files["pyodide.asm.mjs"]));
  const pyodide = await loadPyodide({ indexURL: "file:///", createPyodideModule, jsglobals: {} });
  pyodide.runPython(`${harness}\nset_up()`);
  pyodide.setInterruptBuffer(alarmIn(Infinity));
  return Reflect.get(pyodide, "_module");
}

/** Python then raises MemoryError, long before the computer runs short. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

serve(async (files) => {
  limitMemory();
  const python = await load(files);
  const resetFiles = takeOverFiles(python.FS);
  const stackTop = python.stackSave();
  const copyMemory = (): Uint8Array => python.HEAPU8.slice(0, python._sbrk(0));
  const fresh = copyMemory();
  let prepared: { source: string; memory: Uint8Array } | undefined;

  const callFrom = (memory: Uint8Array, statement: string, seconds = Infinity): void => {
    python.Py_EmscriptenSignalBuffer = alarmIn(seconds);
    python.HEAPU8.set(memory);
    python.stackRestore(stackTop);
    python._PyRun_SimpleString(python.stringToNewUTF8(statement));
  };

  return ({ source, input, seconds }: Job) => {
    if (prepared?.source !== source) {
      resetFiles(source, new Uint8Array(), new Recording());
      callFrom(fresh, "import_ahead()");
      prepared = { source, memory: copyMemory() };
    }
    const recording = new Recording();
    try {
      resetFiles(source, input, recording);
      callFrom(prepared.memory, "run()", seconds);
      // Only the harness failing leads here, as it may when no memory is left for it.
      recording.end("memory");
    } catch (thrown) {
      const { name, status, message } = Object(thrown);
      recording.end(name === "ExitStatus" ? status : (limitIn(String(message)) ?? "crash"));
    }
  };
});
