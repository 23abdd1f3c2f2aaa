// The page's long tasks. Each has a worker of its own, and programs run in the sandbox.

import { LANGUAGE_NAMES } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import type { Progress } from "@dice-and-lines/judge";
import { proxy, type Remote, wrap } from "comlink";
import { byId } from "../shared/dom.ts";
import { Runtime } from "./running/runtime.ts";
import { cannotStart, cannotWork, downloading, STAGES, starting } from "./running/wording.ts";
import type { Page, Submission, Tasks } from "./worker.ts";

/** `stage` changes seldom, so that it can be read aloud. */
export type Step = Omit<Progress, "stage"> & { stage?: Wording };
export type Task<Result> = (tasks: Remote<Tasks>, page: Page) => Promise<Result>;

const sizes = JSON.parse(String(byId("main").dataset.runtimes));
export const runtimes = {
  python: new Runtime(sizes.python, "reused"),
  javascript: new Runtime(sizes.javascript, "used-once"),
};

export function inWorker<Result>(task: (tasks: Remote<Tasks>) => Promise<Result>, signal?: AbortSignal) {
  const worker = new Worker(String(document.body.dataset.worker), { type: "module" });
  return new Promise<Result>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = ({ message }) => reject(new Error(message ?? "The worker could not be loaded."));
    task(wrap(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

/** Does a task that runs a program. It never rejects, and its result means nothing once `signal` is aborted. */
export async function withRuntime<Result>(
  { language }: Submission,
  task: Task<Result>,
  onStep: (step: Step) => void,
  signal: AbortSignal,
): Promise<Result | { fault: Wording }> {
  const [runtime, name] = [runtimes[language], LANGUAGE_NAMES[language]];
  runtime.onShare = () => {
    const { share } = runtime;
    onStep(share < 1 ? { message: downloading(name, share), share } : { message: starting(name) });
  };
  try {
    runtime.onShare();
    await runtime.prepare();
  } catch (error) {
    return { fault: cannotStart(name, error) };
  }
  const page = proxy<Page>({
    run: (job) => runtime.run(job, signal),
    onProgress: (progress) => onStep({ ...progress, stage: STAGES[progress.stage] }),
  });
  return inWorker((tasks) => task(tasks, page), signal).catch((error) => ({ fault: cannotWork(error) }));
}
