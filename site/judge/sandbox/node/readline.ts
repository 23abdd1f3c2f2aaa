// Node's readline, for an input that is no terminal.

import { EventEmitter } from "node:events";
import { Readable, type Writable } from "node:stream";
import { run } from "./loop.ts";

type Options = { input: Readable; output?: Writable; prompt?: string; terminal?: boolean };

export class Interface extends EventEmitter {
  declare readonly input: Readable;
  declare readonly output?: Writable;
  closed?: boolean;
  paused?: boolean;
  #prompt: string;
  #onAnswer?: (line: string) => void;
  #lines?: AsyncIterator<string>;

  constructor({ input, output, prompt = "> ", terminal }: Options) {
    super();
    if (terminal && output) run.recording.lack("readline for a terminal");
    Object.assign(this, { input, output });
    this.#prompt = prompt;
    let unfinished = "";
    // As in Node, the rest of a chunk's lines still arrive after `pause` and `close`.
    const onData = (chunk: object): void => {
      const lines = (unfinished + chunk.toString()).split(/\r?\n/);
      unfinished = lines.pop() ?? "";
      for (const line of lines) {
        const onAnswer = this.#onAnswer;
        this.#onAnswer = undefined;
        if (onAnswer) onAnswer(line);
        else this.emit("line", line);
      }
    };
    const onEnd = (): void => {
      if (unfinished) this.emit("line", unfinished);
      this.close();
    };
    this.once("close", () => input.removeListener("data", onData).removeListener("end", onEnd));
    input.on("data", onData).on("end", onEnd).resume();
  }

  /** Without a callback, it is the `question` of readline/promises. */
  question(query: string, onAnswer?: (line: string) => void): Promise<string> | undefined {
    if (!onAnswer) return new Promise((resolve) => this.question(query, resolve));
    if (this.closed) throw new Error("readline was closed");
    this.#onAnswer ??= onAnswer;
    this.resume().output?.write(query);
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.resume().output?.write(this.#prompt);
  }

  pause = (): this => this.#turn("pause");
  resume = (): this => this.#turn("resume");

  #turn(to: "pause" | "resume"): this {
    if (Boolean(this.paused) === (to === "pause")) return this;
    this.input[to]();
    this.paused = to === "pause";
    this.emit(to);
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.pause().closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterator<string> {
    if (this.#lines) return this.#lines;
    const lines = new Readable({ objectMode: true, read() {} });
    this.on("line", (line) => this.closed || lines.push(line)).on("close", () => lines.push(null));
    this.#lines = lines[Symbol.asyncIterator]();
    return this.#lines;
  }
}

export function createInterface(first: Options | Readable, output?: Writable): Interface {
  return new Interface("input" in first ? first : { input: first, output });
}
