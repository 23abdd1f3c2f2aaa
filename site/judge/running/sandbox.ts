// The page's side of a worker in the sandbox. That is a frame with no origin and no network, which
// browsers also give a process of its own where they can, so that a crash in it spares the page.

import { html } from "../../shared/dom.ts";
import type { Files, FromWorker, Printed } from "../sandbox/messages.ts";

const TICK_MS = 100;
/** A frame that misses this many pings in a row has crashed. No event says so. */
const MAX_SILENT_TICKS = 50;
const START_SECONDS = 120;

let sharedFrame: Promise<HTMLIFrameElement> | undefined;

function openFrame(): Promise<HTMLIFrameElement> {
  const frame = html("iframe", { src: "sandbox/", sandbox: "allow-scripts", hidden: "" });
  document.body.append(frame);
  return new Promise((resolve) => frame.addEventListener("load", () => resolve(frame)));
}

/** Why a worker gave no reply. "lost" means that the frame crashed, or never loaded. */
export type NoReply = "broken" | "timed-out" | "lost" | "ended";

export class SandboxWorker {
  readonly started: Promise<"ready" | NoReply>;
  onPrinted = (_: Printed): void => {};
  private frame?: HTMLIFrameElement;
  private readonly port: MessagePort;
  private isEnded = false;
  private onReply = (_: unknown): void => {};

  /** The first file is the worker's script. */
  constructor(files: Files) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.onmessage = ({ data }: MessageEvent<FromWorker | "pong">) => {
      if (typeof data === "object" && "printed" in data) this.onPrinted(data);
      else this.onReply(data);
    };
    sharedFrame ??= openFrame();
    this.started = sharedFrame.then((frame) => {
      this.frame = frame;
      frame.contentWindow?.postMessage(Object.values(files)[0], "*", [port2]);
      return this.ask<"ready">(files, START_SECONDS);
    });
  }

  get isGone(): boolean {
    return this.isEnded || this.frame?.isConnected === false;
  }

  /** Time is counted in pings, so that a sleeping computer or a hidden tab uses none of it up. */
  ask<Reply>(message: object, seconds: number): Promise<Reply | NoReply> {
    if (this.isGone) return Promise.resolve("ended");
    this.port.postMessage(message);
    return new Promise((resolve) => {
      let ticks = 0;
      let silentTicks = 0;
      const timer = setInterval(() => {
        ticks++;
        silentTicks++;
        if (silentTicks <= MAX_SILENT_TICKS) this.port.postMessage("ping");
        else this.loseFrame();
      }, TICK_MS);
      const finish = (reply: Reply | NoReply): void => {
        clearInterval(timer);
        resolve(reply);
      };
      this.onReply = (reply) => {
        silentTicks = 0;
        if (reply === "more-time") ticks = 0;
        else if (reply !== "pong") finish(reply as Reply | NoReply);
        else if (ticks * TICK_MS >= seconds * 1000) finish("timed-out");
      };
    });
  }

  end(): void {
    this.isEnded = true;
    this.port.postMessage("end");
    this.onReply("ended");
  }

  /** The next worker opens a new frame, unless another has done so already. */
  private loseFrame(): void {
    if (this.frame?.isConnected) sharedFrame = undefined;
    this.frame?.remove();
    this.onReply("lost");
  }
}
