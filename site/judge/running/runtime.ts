// Runs programs of one language in the sandbox, and tells the judge how each run ended.

import { endedWith, type Run } from "@dice-and-lines/judge";
import type { Files, Job, Result } from "../sandbox/messages.ts";
import { download, type Sizes } from "./download.ts";
import { SandboxWorker } from "./sandbox.ts";
import { limitReasons } from "./wording.ts";

/** For a worker that is worth keeping to stop its program by itself. */
const GRACE_SECONDS = 1;
/** Starting a worker takes far longer than a small case, so those that are used once start side by side. */
const AT_ONCE = { reused: 1, "used-once": 3 };

export class Runtime {
  /** How much has been downloaded. Whoever waits for the rest sets `onShare`. */
  share = 0;
  onShare = (): void => {};
  private downloaded?: Promise<Files>;
  private waiting: SandboxWorker[] = [];
  private lastRun?: Promise<Run>;

  constructor(
    private readonly sizes: Sizes,
    private readonly workers: keyof typeof AT_ONCE,
  ) {}

  /** Fetches and starts the runtime. Callers share that work, and the next one tries again if it fails. */
  async prepare(): Promise<SandboxWorker> {
    this.downloaded ??= download(this.sizes, (share) => {
      this.share = share;
      this.onShare();
    }).catch((error) => {
      this.downloaded = undefined;
      throw error;
    });
    const files = await this.downloaded;
    this.waiting = this.waiting.filter(({ isGone }) => !isGone);
    while (this.waiting.length < AT_ONCE[this.workers]) this.waiting.push(new SandboxWorker(files));
    const [worker] = this.waiting;
    const answer = await worker.started;
    if (answer === "ready") return worker;
    worker.end();
    throw new Error(`The worker did not start: ${answer}.`);
  }

  /** Runs take turns. */
  run(job: Job, signal: AbortSignal): Promise<Run> {
    this.lastRun = Promise.allSettled([this.lastRun]).then(() => this.runNow(job, signal));
    return this.lastRun;
  }

  private async runNow(job: Job, signal: AbortSignal): Promise<Run> {
    const worker = await this.prepare();
    signal.throwIfAborted();
    const stop = (): void => worker.end();
    signal.addEventListener("abort", stop);
    const answer = await worker.ask(job, job.seconds + (this.workers === "reused" ? GRACE_SECONDS : 0));
    signal.removeEventListener("abort", stop);

    // A worker never gives back the memory that it has taken.
    const isFit = typeof answer === "object" && answer.end !== "memory" && answer.end !== "crash";
    if (!isFit || this.workers === "used-once") worker.end();
    if (typeof answer === "object") return runOf(answer);
    const end = answer === "timed-out" ? answer : "crash";
    return runOf({ end, output: worker.printed, errorOutput: "", seconds: job.seconds, hasRead: true });
  }
}

function runOf({ end, ...seen }: Result): Run {
  if (end === 0) return { ...seen, ending: "finished" };
  if (end === "flooded" || end === "timed-out") return { ...seen, ending: end };
  if (typeof end === "number") return { ...seen, ending: "crashed", reason: endedWith(end) };
  return { ...seen, ending: "undecided", reason: limitReasons[end] };
}
