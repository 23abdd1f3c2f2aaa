// Runs one JavaScript program once, as Node would. Each run has a new worker, so it sees nothing of another.

import { Buffer } from "node:buffer";
import { Recording } from "../recording.ts";
import { limitIn, serve } from "../worker.ts";
import { start } from "./load.ts";
import { run, timers, whenIdle } from "./loop.ts";
import { limitTypedArrays } from "./memory.ts";
import { console, inspection, PROGRAM, process } from "./process.ts";

const MAX_FRAMES = 10;
const MAX_QUOTED_LENGTH = 200;

const summaryOf = (thrown: unknown): string =>
  thrown instanceof Error ? `${thrown}` : inspection().inspect(thrown);

/** The error as Node prints it, with the program's own frames only. */
function describe(thrown: unknown, source: string, reportedLine?: number): string {
  const frames = String(Object(thrown).stack)
    .split("\n")
    .filter((frame) => frame.includes(`${PROGRAM}:`))
    .slice(0, MAX_FRAMES)
    // Firefox and Safari write `name@place`. The columns of the first line count its wrapper too.
    .map((frame) => frame.replace(/^(.*)@(.*)/, "    at $1 ($2)").replace(/:\d+(\)?)$/, "$1"))
    .map((frame) => frame.replace(/at (\w*\.?eval|) \((.*)\)/, "at $2"));
  // The browser's line is the program's only where nothing could record a frame.
  const hasNoFrames = thrown instanceof SyntaxError || !(thrown instanceof Error);
  const line = Number(/:(\d+)\)?$/.exec(frames[0])?.[1] ?? (hasNoFrames && reportedLine));
  const lines = source.trimEnd().split("\n");
  const shown = Math.min(line, lines.length);
  const place = line ? [`${PROGRAM}:${shown}`, lines[shown - 1].slice(0, MAX_QUOTED_LENGTH), ""] : [];
  return [...place, summaryOf(thrown), ...frames, ""].join("\n");
}

/** If a listener starts more work, the end of that leads here again. */
function onIdle(): void {
  whenIdle(process.exit);
  process.emit("beforeExit", process.exitCode ?? 0);
}

function onError(source: string, event: ErrorEvent | PromiseRejectionEvent): void {
  event.preventDefault();
  let thrown = "reason" in event ? event.reason : event.error;
  const limit = limitIn(summaryOf(thrown));
  const heard = (name: string): boolean => !limit && process.emit(name, thrown);
  try {
    if (("reason" in event && heard("unhandledRejection")) || heard("uncaughtException")) return;
  } catch (fromListener) {
    thrown = fromListener;
  }
  if (run.recording.hasEnded) return;
  run.recording.write(2, describe(thrown, source, Object(event).lineno));
  run.recording.end(limit ?? 1);
}

serve(async () => {
  Object.assign(globalThis, { global: globalThis, process, console, Buffer }, timers);
  limitTypedArrays();
  return ({ source, input }) => {
    Object.assign(run, { input, recording: new Recording(), onIdle });
    for (const name of ["error", "unhandledrejection"] as const)
      addEventListener(name, onError.bind(null, source));
    start(source);
  };
});
