// Runs programs of one language in the sandbox, and tells the judge how each run ended.

import { endedWith, type Run, type RunRequest } from "@dice-and-lines/judge";
import type { Job, Result } from "../sandbox/messages.ts";
import { limitReasons } from "../wording.ts";
import { download, type Runtime, type Sizes } from "./download.ts";
import { SandboxWorker } from "./sandbox.ts";

/** Even a slow browser is done with so few rows at once, so a run that lasts this long does not end. */
const FEW_ROWS = { count: 1000, seconds: 10 };
/** For a worker that is worth keeping to stop its program by itself. */
const GRACE_SECONDS = 1;

export class Runner {
  private readonly sizes: Sizes;
  /** Whether a worker can undo a run. If not, each run gets a new one. */
  private readonly reusesWorker: boolean;
  private runtime?: Runtime;
  private waiting?: SandboxWorker;

  constructor(sizes: Sizes, { reusesWorker }: { reusesWorker: boolean }) {
    this.sizes = sizes;
    this.reusesWorker = reusesWorker;
  }

  /** Fetches and starts the runtime, unless that is done. Rejects if it cannot. */
  async prepare(onShare: (share: number) => void, signal: AbortSignal): Promise<SandboxWorker> {
    this.runtime ??= await download(this.sizes, onShare, signal);
    if (!this.waiting || this.waiting.isGone) this.waiting = new SandboxWorker(this.runtime);
    const worker = this.waiting;
    const answer = await worker.started;
    signal.throwIfAborted();
    if (answer === "ready") return worker;
    worker.end();
    throw new Error(`The worker did not start: ${answer}.`);
  }

  async run(
    source: string,
    input: Job["input"],
    { count, seconds: longest, signal }: RunRequest,
  ): Promise<Run> {
    const worker = await this.prepare(() => {}, signal);
    // The next one starts while this one runs.
    if (!this.reusesWorker) this.waiting = this.runtime && new SandboxWorker(this.runtime);
    const seconds = count <= FEW_ROWS.count ? Math.min(longest, FEW_ROWS.seconds) : longest;
    const stop = (): void => worker.end();
    signal.addEventListener("abort", stop);
    const grace = this.reusesWorker ? GRACE_SECONDS : 0;
    const answer = await worker.ask({ source, input, seconds }, seconds + grace);
    signal.removeEventListener("abort", stop);

    // A worker never gives back the memory that it has taken.
    const isFit = typeof answer === "object" && answer.end !== "memory" && answer.end !== "crash";
    if (!isFit || !this.reusesWorker) worker.end();
    if (typeof answer === "object") return runOf(answer);
    const end = answer === "timed-out" ? answer : "crash";
    return runOf({ end, output: worker.printed, errorOutput: "", seconds, hasRead: true });
  }
}

function runOf({ end, ...seen }: Result): Run {
  if (end === 0) return { ...seen, ending: "finished" };
  if (end === "flooded" || end === "timed-out") return { ...seen, ending: end };
  if (typeof end === "number") return { ...seen, ending: "crashed", reason: endedWith(end) };
  return { ...seen, ending: "undecided", reason: limitReasons[end] };
}
