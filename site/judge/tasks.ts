// The page's long tasks. Each has a worker of its own, and programs run in the sandbox.

import { LANGUAGE_NAMES } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import type { Progress } from "@dice-and-lines/judge";
import type { News, Submission, Tasks, ZipTask } from "./core-worker.ts";
import { Runtime } from "./running/runtime.ts";
import { cannotStart, cannotWork, downloading, fullSize, judging, starting } from "./running/wording.ts";

export type { Submission };
/** `stage` changes seldom, so that it can be read aloud. */
export type Step = Omit<Progress, "stage"> & { stage?: Wording };

type OnStep = (step: Step) => void;
type OnNews = (news: News, port: MessagePort) => Promise<void>;
type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;
type Outcome<Name extends keyof Tasks> = Promise<ResultOf<Name> | { fault: Wording }>;

const STAGES: Record<string, Wording> = { "small-cases": judging, "full-size": fullSize };
const sizes = JSON.parse(String(document.body.dataset.runtimes));
const runtimes = {
  python: new Runtime(sizes.python, "reused"),
  javascript: new Runtime(sizes.javascript, "used-once"),
};

function inWorker<Name extends keyof Tasks>(
  name: Name,
  task: Parameters<Tasks[Name]>[0],
  onNews?: OnNews,
  signal?: AbortSignal,
): Promise<ResultOf<Name>> {
  const worker = new Worker(String(document.body.dataset.worker), { type: "module" });
  return new Promise<ResultOf<Name>>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "The worker could not be loaded."));
    };
    worker.onmessage = ({ data, ports }) =>
      "result" in data ? resolve(data.result) : onNews?.(data, ports[0]).catch(reject);
    worker.postMessage([name, task]);
  }).finally(() => worker.terminate());
}

/** Does a task that runs the program. It never rejects, and its result means nothing once `signal` is aborted. */
async function withRuntime<Name extends "judge" | "run">(
  name: Name,
  task: Parameters<Tasks[Name]>[0],
  onStep: OnStep,
  signal: AbortSignal,
): Outcome<Name> {
  const runtime = runtimes[task.language];
  const language = LANGUAGE_NAMES[task.language];
  runtime.onShare = () => {
    const { share } = runtime;
    onStep(share < 1 ? { message: downloading(language, share), share } : { message: starting(language) });
  };
  try {
    runtime.onShare();
    await runtime.prepare();
  } catch (error) {
    return { fault: cannotStart(language, error) };
  }

  const onNews: OnNews = async (news, port) => {
    if ("progress" in news) onStep({ ...news.progress, stage: STAGES[news.progress.stage] });
    if (!("job" in news)) return;
    const unwanted = new AbortController();
    port.onmessage = () => unwanted.abort();
    signal.addEventListener("abort", () => unwanted.abort());
    port.postMessage(await runtime.run(news.job, unwanted.signal));
    port.close();
  };
  return inWorker(name, task, onNews, signal).catch((error) => ({ fault: cannotWork(error) }));
}

export function judgeInBrowser(task: Submission, onStep: OnStep, signal: AbortSignal): Outcome<"judge"> {
  return withRuntime("judge", task, onStep, signal);
}

/** `text` must be a valid input. */
export function runOnce(task: Submission, text: string, onStep: OnStep, signal: AbortSignal): Outcome<"run"> {
  return withRuntime("run", { ...task, input: text }, onStep, signal);
}

/** Nobody waits for this yet. The judging that follows tries again, and shows its own failure. */
export function preload(language: Submission["language"]): void {
  runtimes[language].prepare().catch(console.warn);
}

export function zipCases(task: ZipTask, onShare: (share: number) => void): Promise<Blob> {
  return inWorker("zipCases", task, async (news) => {
    if ("share" in news) onShare(news.share);
  });
}

export function decodeInWorker(bytes: Uint8Array): Promise<string> {
  return inWorker("decodeSource", bytes);
}
