// Node cannot ask what a child used once it has ended, so its time and memory are sampled while it runs.

import { IS_WINDOWS } from "../terminal.ts";
import { procSampler } from "./samplers/linux.ts";
import { psSampler } from "./samplers/macos.ts";
import type { Sampler } from "./samplers/sampler.ts";
import { tasklistSampler } from "./samplers/windows.ts";

const IS_LINUX = process.platform === "linux";
/** Outside Linux each sample takes a process, so they are few, and a short run gets none. */
const EVERY_MS = IS_LINUX ? 4 : 100;
const FIRST_AFTER_MS = IS_LINUX ? 0 : EVERY_MS;

function samplerFor(leader: number): Sampler {
  if (IS_LINUX) return procSampler(leader);
  return IS_WINDOWS ? tasklistSampler(leader) : psSampler(leader);
}

/** Follows the process group that `leader` leads, until it is stopped. */
export class Meter {
  /** The highest peak of one process. */
  memoryMB?: number;
  /** It is running, or would be on a machine with less to do. */
  wantsCore = false;
  private countedSeconds = 0;
  private countedAt = performance.now();
  private isStopped = false;
  private readonly sample: Sampler;

  constructor(leader: number) {
    this.sample = samplerFor(leader);
    this.measureAfter(FIRST_AFTER_MS);
  }

  /** The time since the last sample counts too, up to the gap between two. */
  get seconds(): number {
    const uncountedMs = Math.min(performance.now() - this.countedAt, EVERY_MS);
    return this.countedSeconds + uncountedMs / 1000;
  }

  stop(): void {
    this.isStopped = true;
  }

  private measureAfter(milliseconds: number): void {
    setTimeout(() => this.measure(), milliseconds).unref();
  }

  private async measure(): Promise<void> {
    if (this.isStopped) return;
    const usages = await this.sample();
    let total = 0;
    for (const { seconds, kilobytes } of usages) {
      total += seconds;
      if (kilobytes > 0) this.memoryMB = Math.max(this.memoryMB ?? 0, kilobytes / 1024);
    }
    if (total > this.countedSeconds) {
      this.countedSeconds = total;
      this.countedAt = performance.now();
    }
    this.wantsCore = usages.some((usage) => usage.wantsCore);
    this.measureAfter(EVERY_MS);
  }
}
