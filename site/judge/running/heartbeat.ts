// Pings the sandbox's frame while a worker in it is busy, to tell a job that takes too long from a frame that crashed.

const TICK_MS = 100;
/** A frame that misses this many pings in a row has crashed. No event says so. */
const MAX_SILENT_TICKS = 50;

interface Actions {
  ping(): void;
  onTimedOut(): void;
  onLost(): void;
}

/** Time is counted in pings, so that a sleeping computer or a hidden tab uses none of it up. */
export class Heartbeat {
  private ticks = 0;
  private silentTicks = 0;
  private readonly timer = setInterval(() => this.tick(), TICK_MS);

  constructor(
    private readonly seconds: number,
    private readonly actions: Actions,
  ) {}

  /** Only a frame that still answers can time out. A silent one may have crashed, which is no fault of time. */
  hearPong(): void {
    this.silentTicks = 0;
    if (this.ticks * TICK_MS >= this.seconds * 1000) this.actions.onTimedOut();
  }

  restartTime(): void {
    this.ticks = 0;
    this.silentTicks = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    this.ticks++;
    this.silentTicks++;
    if (this.silentTicks > MAX_SILENT_TICKS) this.actions.onLost();
    else this.actions.ping();
  }
}
