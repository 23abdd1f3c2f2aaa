// What a group of processes has used so far, as each system tells it.

import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { hasCode } from "../usage.ts";
import { callTool } from "./processes.ts";

/** Of one process. */
interface Usage {
  seconds: number;
  /** 0 where it is not known. */
  kilobytes: number;
  wantsCore?: boolean;
}

export type Sampler = () => Promise<Usage[]>;

// Linux

const TICKS_PER_SECOND = 100;
const SAMPLES_PER_SCAN = 4;
/** Fields of /proc/<pid>/stat, counted from the one after the name. */
const STAT = { state: 0, group: 2, user: 11, system: 12, childrenUser: 13, childrenSystem: 14 };
/** Those of its children count once they have ended. */
const TIME_FIELDS = [STAT.user, STAT.system, STAT.childrenUser, STAT.childrenSystem];
const PEAK_MEMORY = /VmHWM:\s*(?<kilobytes>\d+)/;

/** The group of every process. It is kept between scans, so that each process is asked once. */
let groups = new Map<number, number>();

export function procSampler(leader: number): Sampler {
  let samples = 0;
  return async () => {
    samples++;
    if (samples % SAMPLES_PER_SCAN === 0) scanGroups();
    const members = [...groups.keys()].filter((pid) => pid !== leader && groups.get(pid) === leader);
    return [leader, ...members].map(usageOf);
  };
}

function scanGroups(): void {
  const pids = readdirSync("/proc").map(Number).filter(Number.isInteger);
  const groupOf = (pid: number): number => groups.get(pid) ?? Number(statOf(pid)[STAT.group]);
  groups = new Map(pids.map((pid) => [pid, groupOf(pid)]));
}

function usageOf(pid: number): Usage {
  const stat = statOf(pid);
  const ticks = TIME_FIELDS.reduce((sum, field) => sum + Number(stat[field] ?? 0), 0);
  const peak = PEAK_MEMORY.exec(readProc(pid, "status"));
  return {
    seconds: ticks / TICKS_PER_SECOND,
    kilobytes: Number(peak?.groups?.kilobytes ?? 0),
    wantsCore: stat[STAT.state] === "R",
  };
}

function statOf(pid: number): string[] {
  const text = readProc(pid, "stat");
  // The name is in parentheses, and may hold blanks and parentheses itself.
  const afterName = text.slice(text.lastIndexOf(")") + 1);
  return afterName.trim().split(" ");
}

/** Empty for a process that has ended, or that is someone else's. */
function readProc(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch (error) {
    if (hasCode(error, "ENOENT", "ESRCH", "EPERM", "EACCES")) return "";
    throw error;
  }
}

// macOS

/** The time is like 1:02.50. */
const PS_ROW = /(?<pid>\d+) +(?<kilobytes>\d+) +(?<time>[\d:.]+)/g;

export function psSampler(leader: number): Sampler {
  // A process that has ended keeps its last sample.
  const usages = new Map<string, Usage>();
  return async () => {
    const { message } = await callTool(["ps", "-o", "pid=,rss=,time=", "-g", String(leader)]);
    for (const { groups: row = {} } of message.matchAll(PS_ROW)) {
      const seconds = row.time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
      usages.set(row.pid, { seconds, kilobytes: Number(row.kilobytes) });
    }
    return [...usages.values()];
  };
}

// Windows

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
