// The worker that runs compiled C and C++. Each run is a new instance, with no files and nothing but its three streams.

import { ConsoleStdout, type Fd, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Remark } from "@dice-and-lines/judge";
import type { Result } from "../messages.ts";
import { Recording } from "../recording.ts";
import { limitIn, send, serve } from "../worker.ts";
import { type Handlers, importsFor } from "./checks.ts";
import type { WasiInstance } from "./llvm.ts";
import type { Checked, Executable, NativeJob } from "./messages.ts";

/** A program, its sifter and a few edited copies. */
const KEPT_MODULES = 8;
const modules = new Map<number, WebAssembly.Module>();

async function moduleOf({ id, wasm }: Executable): Promise<WebAssembly.Module> {
  const module = modules.get(id) ?? (await WebAssembly.compile(await wasm.arrayBuffer()));
  if (!modules.has(id) && modules.size === KEPT_MODULES) modules.clear();
  modules.set(id, module);
  return module;
}

/** Where a browser has it, this runs a function on a stack of its own, which is larger than a worker's. */
const { promising = (start) => start } = WebAssembly as { promising?(start: () => unknown): () => unknown };

class Process {
  private readonly wasi: WASI;

  constructor(streams: Fd[]) {
    this.wasi = new WASI(["main"], [], streams, { debug: false });
  }

  get memory(): ArrayBuffer {
    return this.wasi.inst.exports.memory.buffer;
  }

  /** It throws however the program ends, unless main returns 0. */
  async run(module: WebAssembly.Module, handlers: Handlers): Promise<void> {
    const imports = { wasi_snapshot_preview1: this.wasi.wasiImport, env: importsFor(handlers) };
    const instance = new WebAssembly.Instance(module, imports) as WasiInstance;
    this.wasi.initialize({ exports: { memory: instance.exports.memory } });
    await promising(instance.exports._start)();
  }
}

class Input extends OpenFile {
  private isMapped = false;

  get hasRead(): boolean {
    return this.file_pos > 0 || this.isMapped;
  }

  /** This is how mmap reads, and it moves no position. */
  override fd_pread(size: number, offset: bigint) {
    this.isMapped = true;
    return super.fd_pread(size, offset);
  }
}

function outputTo(recording: Recording, descriptor: 1 | 2): Fd {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => recording.write(descriptor, decoder.decode(bytes, { stream: true })));
}

async function run({ executable, input }: NativeJob): Promise<void> {
  const module = await moduleOf(executable);
  const recording = new Recording();
  const stdin = new Input(new File(input));
  const process = new Process([stdin, outputTo(recording, 1), outputTo(recording, 2)]);
  const onThrow = (): never => {
    throw new Thrown();
  };
  const end = await process.run(module, { onFailedCheck() {}, onThrow }).then(
    () => 0,
    (error) => endOf(error, recording.errorOutput),
  );
  recording.hasRead = stdin.hasRead;
  recording.end(end);
}

async function check({ executable, input }: NativeJob): Promise<void> {
  const unheard = new ConsoleStdout(() => {});
  const process = new Process([new OpenFile(new File(input)), unheard, unheard]);
  let remark: Remark | undefined;
  const stop = (): never => {
    throw new Error("The check is over.");
  };
  const onFailedCheck: Handlers["onFailedCheck"] = (describe) => {
    remark = describe(process.memory);
    stop();
  };
  // How it ends is known from the judged run.
  await process.run(await moduleOf(executable), { onFailedCheck, onThrow: stop }).catch(() => {});
  send<Checked>({ remark });
}

/** The program has thrown an exception of C++. */
class Thrown {}

// The words of Chromium, Firefox and Safari for a trap.
const BAD_ACCESS = /out of bounds|null function|null table entry|call to null/i;
const BAD_DIVISION = /by zero|unrepresentable|integer overflow/i;
const UNFIT_CALL = /signature/i;
// What libc++ prints before it aborts, where it would have thrown.
const NO_MEMORY = "bad_alloc was thrown";
const WOULD_THROW = "was thrown in -fno-exceptions mode";

function endOf(error: unknown, errorOutput: string): Result["end"] {
  if (error instanceof WASIProcExit) return error.code & 0xff;
  if (errorOutput.includes(NO_MEMORY)) return "memory";
  if (error instanceof Thrown || errorOutput.includes(WOULD_THROW)) return "exceptions";
  const message = String(error);
  if (!(error instanceof WebAssembly.RuntimeError)) return limitIn(message) ?? "SIGSEGV";
  if (UNFIT_CALL.test(message)) return "calls";
  if (BAD_DIVISION.test(message)) return "SIGFPE";
  return BAD_ACCESS.test(message) ? "SIGSEGV" : "SIGABRT";
}

serve<NativeJob>(async () => (job) => (job.isChecked ? check(job) : run(job)).catch(reportError));
