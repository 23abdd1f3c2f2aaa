// The page's long tasks. Each has a worker of its own, and programs run in the sandbox.

import { LANGUAGE_NAMES } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import { proxy, type Remote, wrap } from "comlink";
import { compilerNotice } from "./running/compile.ts";
import { type Activity, Page } from "./running/page.ts";
import { runtimes } from "./running/runtimes.ts";
import { cannotStart, cannotWork } from "./running/wording.ts";
import type { Submission, Tasks } from "./worker.ts";

export type { Activity };
export type Task<Result> = (tasks: Remote<Tasks>, page: Page) => Promise<Result>;

type Language = Submission["language"];

const isCompiled = (language: Language) => language === "c" || language === "cpp";

/** Starts on a language's runtime before it is needed. The compiler is too large to fetch unasked. */
export function prepareEarly(language: Language): void {
  if (!isCompiled(language)) runtimes[language].prepare().catch(console.warn);
}

/** What to say beside Judge, if pressing it would download much. */
export async function downloadNotice(language: Language): Promise<Wording | undefined> {
  return isCompiled(language) ? compilerNotice() : undefined;
}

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
  onActivity: (activity: Activity) => void,
  signal: AbortSignal,
): Promise<Result | { fault: Wording }> {
  const page = new Page(onActivity, signal);
  // The task itself starts the compiler, since without one it still has a report to give.
  if (!isCompiled(language)) {
    const name = { en: LANGUAGE_NAMES[language], ko: LANGUAGE_NAMES[language] };
    page.showDownload(runtimes[language], name);
    try {
      await runtimes[language].prepare();
    } catch (error) {
      console.warn(error);
      return { fault: cannotStart(name) };
    }
  }
  try {
    return await inWorker((tasks) => task(tasks, proxy(page)), signal);
  } catch (error) {
    console.warn(error);
    return { fault: cannotWork };
  }
}
