// macOS tells what a process has used through `ps`.

import { callTool } from "../processes.ts";
import type { Sampler, Usage } from "./sampler.ts";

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
