// Runs one JavaScript program once, as Node would. Each run has a new worker, so it sees nothing of another.

import { Buffer } from "node:buffer";
import { ENDED, Recording } from "../recording.ts";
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

function finish(): void {
  // A program may catch the browser's error and print it.
  const limit = limitIn(run.recording.output + run.recording.errorOutput);
  if (limit) run.recording.end(limit);
  else process.exit();
}

/** If a listener starts more work, the end of that leads here again. */
function onIdle(): void {
  whenIdle(finish);
  process.emit("beforeExit", process.exitCode ?? 0);
}

serve(async () => {
  Object.assign(globalThis, { global: globalThis, process, console, Buffer }, timers);
  limitTypedArrays();

  return ({ source, input }) => {
    Object.assign(run, { input, recording: new Recording(), onIdle });
    const onError = (event: Event, thrown: unknown, line?: number): void => {
      event.preventDefault();
      if (thrown === ENDED || run.recording.hasEnded) return;
      const limit = limitIn(summaryOf(thrown));
      const names = [event.type === "error" ? "" : "unhandledRejection", "uncaughtException"];
      const handled = names.find((name) => process.listenerCount(name) > 0);
      // Later, since the browser would not report what a listener throws from here.
      if (handled && !limit) return void timers.setImmediate(() => process.emit(handled, thrown));
      run.recording.write(2, describe(thrown, source, line));
      run.recording.end(limit ?? 1);
    };
    addEventListener("error", (event) => onError(event, event.error, event.lineno));
    addEventListener("unhandledrejection", (event) => onError(event, event.reason));
    start(source);
  };
});
