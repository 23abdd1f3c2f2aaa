// Node cannot ask what a child used once it has ended, so its time and memory are read while it runs.

import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { IS_WINDOWS } from "../terminal.ts";
import { hasCode } from "../usage.ts";
import { callTool } from "./workspace.ts";

/** What one process has used so far. */
type Reading = { seconds: number; kilobytes: number; state?: string };
type Reader = () => Promise<Reading[]>;
/** `wantsCore`: it is running, or would be on a machine with less to do. */
type Meter = { seconds(): number; memoryMB?: number; wantsCore?: boolean; stop(): void };

/** Follows the process group that `leader` leads, until it is stopped. */
export function startMeter(leader: number): Meter {
  const isLinux = process.platform === "linux";
  const read = (isLinux ? fromProc : IS_WINDOWS ? fromTasklist : fromPs)(leader);
  // Elsewhere each reading takes a process, so they are few, and a short run gets none.
  const everyMs = isLinux ? 4 : 100;
  let [counted, readAt, isStopped] = [0, performance.now(), false];
  const meter: Meter = {
    seconds: () => counted + Math.min(performance.now() - readAt, everyMs) / 1000,
    stop: () => (isStopped = true),
  };
  const measure = async (): Promise<void> => {
    if (isStopped) return;
    const readings = await read();
    const total = readings.reduce((sum, { seconds }) => sum + (seconds || 0), 0);
    const peak = Math.max(meter.memoryMB ?? 0, ...readings.map(({ kilobytes }) => kilobytes / 1024 || 0));
    meter.memoryMB = peak || undefined;
    meter.wantsCore = readings.some(({ state }) => state === "R");
    if (total > counted) [counted, readAt] = [total, performance.now()];
    setTimeout(measure, everyMs).unref();
  };
  setTimeout(measure, isLinux ? 0 : everyMs).unref();
  return meter;
}

/** The group of every process, which is read once for all runs. */
let groups = new Map<number, number>();

function fromProc(leader: number): Reader {
  const read = (pid: number, name: string): string => {
    try {
      return readFileSync(`/proc/${pid}/${name}`, "latin1");
    } catch (error) {
      if (hasCode(error, "ENOENT", "ESRCH", "EPERM", "EACCES")) return "";
      throw error;
    }
  };
  const statOf = (pid: number): number[] => read(pid, "stat").replace(/.*\) /s, "").split(" ").map(Number);
  let turn = 0;
  return async () => {
    if (++turn % 4 === 0) {
      const pids = readdirSync("/proc").map(Number).filter(Boolean);
      groups = new Map(pids.map((pid) => [pid, groups.get(pid) ?? statOf(pid)[2]]));
    }
    const others = [...groups.keys()].filter((pid) => pid !== leader && groups.get(pid) === leader);
    return [leader, ...others].map((pid) => {
      // Hundredths of a second: its own, and those of its children that have ended.
      const [user, system, childrenUser, childrenSystem] = statOf(pid).slice(11);
      const [, state, peak] = /State:\s*(\w).*VmHWM:\s*(\d+)/s.exec(read(pid, "status")) ?? [];
      const seconds = (user + system + childrenUser + childrenSystem) / 100;
      return { seconds, kilobytes: Number(peak), state };
    });
  };
}

function fromPs(leader: number): Reader {
  const seen = new Map<string, Reading>();
  return async () => {
    const { message } = await callTool(["ps", "-o", "pid=,rss=,time=", "-g", String(leader)]);
    for (const [, pid, kilobytes, time] of message.matchAll(/(\d+) +(\d+) +([\d:.]+)/g)) {
      const seconds = time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
      seen.set(pid, { seconds, kilobytes: Number(kilobytes) });
    }
    return [...seen.values()];
  };
}

/** Windows gives no usable processor time. While a core is idle, though, the clock is not slowed by others. */
function fromTasklist(pid: number): Reader {
  const times = (): number[] => [performance.now(), cpus().reduce((sum, { times }) => sum + times.idle, 0)];
  let [before, seconds] = [times(), 0];
  return async () => {
    const { message } = await callTool(["tasklist", "/fi", `PID eq ${pid}`, "/fo", "csv", "/nh"]);
    const [clock, idle] = times().map((time, at) => time - before[at]);
    before = times();
    // A tenth counts even so, or an endless loop on a busy machine would never be stopped.
    seconds += (idle > clock / 4 ? clock : clock / 10) / 1000;
    // The last column is like "12,345 K".
    return [{ seconds, kilobytes: Number(/"([^"]*)"\s*$/.exec(message)?.[1].replace(/\D/g, "")) }];
  };
}
