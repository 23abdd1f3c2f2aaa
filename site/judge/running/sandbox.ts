// The page's side of a worker in the sandbox. That is a frame with no origin and no network, which
// browsers also give a process of its own where they can, so that a crash in it spares the page.

import { html } from "../../shared/dom.ts";
import type { Files, FromWorker, Job, Result } from "../sandbox/messages.ts";

const TICK_MS = 100;
/** A frame that misses this many pings in a row has crashed. No event says so. */
const MAX_SILENT_TICKS = 50;

let sharedFrame: Promise<HTMLIFrameElement> | undefined;

function openFrame(): Promise<HTMLIFrameElement> {
  const frame = html("iframe", { src: "sandbox/", sandbox: "allow-scripts", hidden: "" });
  document.body.append(frame);
  return new Promise((resolve) => frame.addEventListener("load", () => resolve(frame)));
}

/** "lost" means that the frame crashed, or never loaded. */
type Answer = Result | "ready" | "broken" | "timed-out" | "lost" | "ended";

export class SandboxWorker {
  readonly started: Promise<Answer>;
  /** What the program has printed in a run that is not over. */
  printed = "";
  private frame?: HTMLIFrameElement;
  private readonly port: MessagePort;
  private isEnded = false;
  private onAnswer = (_: Answer | "pong"): void => {};

  /** The first file is the worker's script. */
  constructor(files: Files) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.onmessage = ({ data }: MessageEvent<FromWorker | "pong">) => {
      if (typeof data === "object" && "printed" in data) this.printed = data.printed;
      else this.onAnswer(data);
    };
    sharedFrame ??= openFrame();
    this.started = sharedFrame.then((frame) => {
      this.frame = frame;
      frame.contentWindow?.postMessage(Object.values(files)[0], "*", [port2]);
      return this.ask(files, 120);
    });
  }

  get isGone(): boolean {
    return this.isEnded || this.frame?.isConnected === false;
  }

  /** Time is counted in pings, so that a sleeping computer or a hidden tab uses none of it up. */
  ask(message: Files | Job, seconds: number): Promise<Answer> {
    if (this.isGone) return Promise.resolve("ended");
    this.printed = "";
    this.port.postMessage(message);
    return new Promise((resolve) => {
      let [ticks, silentTicks] = [0, 0];
      const timer = setInterval(() => {
        ticks++;
        if (++silentTicks <= MAX_SILENT_TICKS) return this.port.postMessage("ping");
        if (this.frame?.isConnected) sharedFrame = undefined;
        this.frame?.remove();
        this.onAnswer("lost");
      }, TICK_MS);
      this.onAnswer = (answer) => {
        silentTicks = 0;
        if (answer === "pong" && ticks * TICK_MS < seconds * 1000) return;
        clearInterval(timer);
        resolve(answer === "pong" ? "timed-out" : answer);
      };
    });
  }

  end(): void {
    this.isEnded = true;
    this.port.postMessage("end");
    this.onAnswer("ended");
  }
}
