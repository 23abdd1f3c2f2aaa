// Windows tells the memory of a process through `tasklist`.

import { cpus } from "node:os";
import { callTool } from "../processes.ts";
import type { Sampler } from "./sampler.ts";

/** Like "12,345 K". */
const LAST_COLUMN = /"(?<memory>[^"]*)"\s*$/;
/** A core counts as idle if it was for this share of the time. */
const IDLE_SHARE = 1 / 4;
/** Without it, an endless loop on a busy machine would never be stopped. */
const SHARE_COUNTED_WHEN_BUSY = 1 / 10;

/** Windows gives no usable processor time. While a core is idle, though, the clock is not slowed by others. */
export function tasklistSampler(pid: number): Sampler {
  let before = timesNow();
  let seconds = 0;
  return async () => {
    const { message } = await callTool(["tasklist", "/fi", `PID eq ${pid}`, "/fo", "csv", "/nh"]);
    const now = timesNow();
    const clockMs = now.clockMs - before.clockMs;
    const wasIdle = now.idleMs - before.idleMs > clockMs * IDLE_SHARE;
    seconds += (clockMs / 1000) * (wasIdle ? 1 : SHARE_COUNTED_WHEN_BUSY);
    before = now;
    const memory = LAST_COLUMN.exec(message)?.groups?.memory ?? "";
    return [{ seconds, kilobytes: Number(memory.replace(/\D/g, "")) }];
  };
}

function timesNow(): { clockMs: number; idleMs: number } {
  const idleMs = cpus().reduce((sum, { times }) => sum + times.idle, 0);
  return { clockMs: performance.now(), idleMs };
}
