// One kind of worker in the sandbox: fetches its files, starts it, and gives it one job at a time.

import type { Files } from "../sandbox/messages.ts";
import { download, type RemoteFile } from "./download.ts";
import { SandboxWorker } from "./sandbox.ts";

export class Runtime {
  /** How much has been downloaded. Whoever waits for the rest sets `onShare`. */
  share = 0;
  onShare = (): void => {};
  private downloaded?: Promise<Files>;
  private waiting: SandboxWorker[] = [];
  private lastTurn?: Promise<unknown>;

  /** `workersAtOnce`: starting a worker takes far longer than a small case, so some may start ahead of their turn. */
  constructor(
    readonly files: RemoteFile[],
    private readonly workersAtOnce = 1,
  ) {}

  /**
   * Fetches and starts the runtime. Callers share that work, and the next one tries again if it fails.
   * `signal` ends a download that this call begins.
   */
  async prepare(signal?: AbortSignal): Promise<SandboxWorker> {
    this.downloaded ??= this.download(signal);
    const files = await this.downloaded;
    this.waiting = this.waiting.filter(({ isGone }) => !isGone);
    while (this.waiting.length < this.workersAtOnce) this.waiting.push(new SandboxWorker(files));
    const [worker] = this.waiting;
    const reply = await worker.started;
    if (reply === "ready") return worker;
    worker.end();
    throw new Error(`The worker did not start: ${reply}.`);
  }

  /** Does `work` once all earlier work is over, unless it has been stopped by then. */
  inTurn<Done>(work: (worker: SandboxWorker) => Promise<Done>, signal: AbortSignal): Promise<Done> {
    const turn = Promise.allSettled([this.lastTurn]).then(async () => {
      signal.throwIfAborted();
      const worker = await this.prepare(signal);
      signal.throwIfAborted();
      return work(worker);
    });
    this.lastTurn = turn;
    return turn;
  }

  private async download(signal?: AbortSignal): Promise<Files> {
    const onShare = (share: number): void => {
      this.share = share;
      this.onShare();
    };
    try {
      return await download(this.files, onShare, signal);
    } catch (error) {
      this.downloaded = undefined;
      this.share = 0;
      throw error;
    }
  }
}
