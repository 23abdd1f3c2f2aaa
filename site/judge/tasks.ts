// The page's two long tasks: judging a program, and making the zip of cases.

import type { ProblemName } from "@dice-and-lines/core";
import { allowancesOf, LANGUAGE_NAMES, problemByName } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import type { Report } from "@dice-and-lines/judge";
import type { JudgeNews, JudgeTask, ZipNews, ZipTask } from "./core-worker.ts";
import { Runner } from "./running/runner.ts";
import { say, sayOf } from "./wording.ts";

const runtimes = JSON.parse(String(document.body.dataset.runtimes));

/** A run counts as never ending after `patience` allowances. Python is several times slower in a browser. */
const languages = {
  python: { runner: new Runner(runtimes.python, { reusesWorker: true }), patience: 9 },
  javascript: { runner: new Runner(runtimes.javascript, { reusesWorker: false }), patience: 3 },
};

export interface Submission {
  problem: ProblemName;
  source: string;
  language: keyof typeof languages;
}

export interface Step {
  message: Wording;
  /** How much is done, from 0 to 1, where that is known. */
  share?: number;
  /** Changes seldom, so that it can be read aloud. */
  stage?: Wording;
}

/** Gives a task to a new worker, until `onNews` returns a result. `reply` sends the worker a message. */
function inWorker<News, Result>(
  task: JudgeTask | ZipTask,
  onNews: (news: News, reply: (message: unknown) => void) => Promise<Result | undefined>,
  signal?: AbortSignal,
): Promise<Result> {
  const worker = new Worker(String(document.body.dataset.worker), { type: "module" });
  return new Promise<Result>((resolve, reject) => {
    signal?.addEventListener("abort", reject);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.onmessage = ({ data }) =>
      onNews(data, (message) => worker.postMessage(message)).then(
        (result) => result && resolve(result),
        reject,
      );
    worker.postMessage(task);
  }).finally(() => worker.terminate());
}

export async function judgeInBrowser(
  submission: Submission,
  onStep: (step: Step) => void,
  signal: AbortSignal,
): Promise<{ report: Report } | { fault: Wording }> {
  const { problem, source, language } = submission;
  const { runner, patience } = languages[language];
  const name = LANGUAGE_NAMES[language];
  const starting = { message: sayOf.starting(name) };
  try {
    onStep(starting);
    await runner.prepare(
      (share) => onStep(share < 1 ? { message: sayOf.downloading(name, share), share } : starting),
      signal,
    );
  } catch {
    return { fault: sayOf.cannotStart(name) };
  }

  const timeoutSeconds = patience * allowancesOf(problemByName[problem])[language].seconds;
  return inWorker<JudgeNews, { report: Report }>(
    { ...submission, timeoutSeconds },
    async (news, reply) => {
      if ("report" in news) return news;
      if ("run" in news) reply(await runner.run(source, news.input, { ...news.run, signal }));
      else {
        const { message, stage, share } = news.progress;
        if (stage !== "small-cases" && stage !== "full-size") onStep({ message });
        else onStep({ message, share, stage: stage === "full-size" ? say.fullSize : say.judging });
      }
    },
    signal,
  ).catch(() => ({ fault: say.cannotWork }));
}

export function zipCases(task: ZipTask, onShare: (share: number) => void): Promise<Blob> {
  return inWorker<ZipNews, Blob>(task, async (news) => {
    if ("zip" in news) return news.zip;
    onShare(news.share);
  });
}
