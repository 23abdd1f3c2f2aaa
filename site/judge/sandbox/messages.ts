// What the page and a worker in the sandbox say to each other.

import type { Run } from "@dice-and-lines/judge";

/** A worker's first message: the files of its runtime, by name. It answers "ready". */
export type Files = Record<string, Blob>;

export type Job = { source: string; input: Uint8Array<ArrayBuffer>; seconds: number };

/** What a browser lacks and a real judge has. */
export type Limit = "stack" | "memory" | "threads" | "numbers" | "library" | "crash";

export interface Result extends Pick<Run, "output" | "errorOutput" | "seconds" | "hasRead"> {
  /** An exit status, or what ended the program before it had one. */
  end: number | "flooded" | "timed-out" | Limit;
}

/** `printed` is the output so far, in case the program never ends. "broken" means that the worker itself failed. */
export type FromWorker = "ready" | "broken" | { printed: string } | Result;
