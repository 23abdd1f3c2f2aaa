// Linux tells what a process has used in /proc.

import { readdirSync, readFileSync } from "node:fs";
import { hasCode } from "../../usage.ts";
import type { Sampler, Usage } from "./sampler.ts";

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
