// The record of one run: what the program read and wrote, and how it ended.

import { MAX_OUTPUT } from "@dice-and-lines/judge";
import type { Result } from "./messages.ts";
import { send } from "./worker.ts";

const KEPT_ERROR_OUTPUT = 2000;
/** So much is sent as it is printed. More would let a program that prints without end keep the page busy. */
const LIVE_OUTPUT = 1000;

/** Thrown through the program to leave it. Catching it changes nothing, since the result is already sent. */
const ENDED = Symbol("ended");

export class Recording {
  output = "";
  errorOutput = "";
  hasRead = false;
  hasEnded = false;
  private readonly started = performance.now();

  write(descriptor: number, text: string): void {
    if (this.hasEnded) throw ENDED;
    if (descriptor === 2) {
      this.errorOutput = (this.errorOutput + text).slice(-KEPT_ERROR_OUTPUT);
      return;
    }
    if (text && this.output.length < LIVE_OUTPUT)
      send({ printed: text.slice(0, LIVE_OUTPUT), stream: 1, isLast: false });
    this.output += text.slice(0, MAX_OUTPUT + 1);
    if (this.output.length > MAX_OUTPUT) this.leave("flooded");
  }

  /** Only the first end counts. */
  end(end: Result["end"]): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    const { output, errorOutput, hasRead } = this;
    send({ end, output, errorOutput, hasRead, seconds: (performance.now() - this.started) / 1000 });
  }

  leave(end: Result["end"]): never {
    this.end(end);
    throw ENDED;
  }

  /** The program needs something that the page does not have. */
  lack(name: string): never {
    this.write(2, `${name}\n`);
    return this.leave("library");
  }
}
