// A run's standard streams. They are files, as on a judge: Node's pipes are sockets, which a program can neither
// map nor open as /dev/stdin or /dev/stdout.

import fs from "node:fs";
import { MAX_OUTPUT } from "@dice-and-lines/judge";
import { IS_WINDOWS } from "../terminal.ts";

const LONG_AGO = new Date(2000, 0);
const KEPT_ERROR_BYTES = MAX_OUTPUT / 4;

export class Streams {
  private readonly stdin: number;
  private readonly stdout: number;
  private readonly stderr: number;
  private readonly paths: { stdin: string; stdout: string; stderr: string };
  private earlierErrors = "";

  /** The files' names begin with `prefix`. */
  constructor(prefix: string, input: Uint8Array) {
    this.paths = { stdin: `${prefix}-stdin`, stdout: `${prefix}-stdout`, stderr: `${prefix}-stderr` };
    fs.writeFileSync(this.paths.stdin, input);
    fs.utimesSync(this.paths.stdin, LONG_AGO, new Date());
    this.stdin = fs.openSync(this.paths.stdin, "r");
    this.stdout = fs.openSync(this.paths.stdout, "a+");
    this.stderr = fs.openSync(this.paths.stderr, "a+");
  }

  get descriptors(): number[] {
    return [this.stdin, this.stdout, this.stderr];
  }

  get files(): string[] {
    return Object.values(this.paths);
  }

  isFlooded(): boolean {
    return sizeOf(this.stdout) > MAX_OUTPUT;
  }

  /** Debugging output may be any length, but must not fill the disk. */
  trimErrorOutput(): void {
    if (sizeOf(this.stderr) <= MAX_OUTPUT) return;
    this.earlierErrors = endOf(this.stderr);
    // By name, because Windows does not truncate a file through a handle that appends.
    fs.truncateSync(this.paths.stderr);
  }

  output(): string {
    return textFrom(this.stdout, 0);
  }

  errorOutput(): string {
    return this.earlierErrors + endOf(this.stderr);
  }

  /** Mapping or reopening the file updates its time. Reading moves the position that the program shares with us. */
  wasRead(): boolean {
    const { atimeMs, size } = fs.fstatSync(this.stdin);
    // On Windows a virus scanner may be what touched it.
    if (!IS_WINDOWS && atimeMs > LONG_AGO.getTime()) return true;
    const unread = fs.readSync(this.stdin, Buffer.alloc(size));
    return unread < size;
  }

  close(): void {
    for (const file of this.descriptors) fs.closeSync(file);
  }
}

function sizeOf(file: number): number {
  return fs.fstatSync(file).size;
}

function endOf(file: number): string {
  return textFrom(file, Math.max(0, sizeOf(file) - KEPT_ERROR_BYTES));
}

function textFrom(file: number, position: number): string {
  const bytes = Buffer.alloc(Math.min(sizeOf(file) - position, MAX_OUTPUT));
  fs.readSync(file, bytes, { position });
  return bytes.toString();
}
