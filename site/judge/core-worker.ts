// Does the judge's work away from the page: it takes long enough to be felt, and its code is large.

import type { ProblemName } from "@dice-and-lines/core";
import { readInput } from "@dice-and-lines/core/problems";
import {
  casesFor,
  decodeSource,
  filesOf,
  judge,
  judgedProblems,
  type Program,
  type Progress,
  type Runner,
  tryInput,
} from "@dice-and-lines/judge";
import { strToU8, Zip, ZipDeflate } from "fflate";
import { zipReadme } from "./running/wording.ts";
import type { Job } from "./sandbox/messages.ts";

const FILE_NAMES = { python: "main.py", javascript: "main.js" };

export type Submission = { problem: ProblemName; source: string; language: keyof typeof FILE_NAMES };
export type ZipTask = { problem: ProblemName; withFullSize: boolean };

/** A job comes with a port. The page answers there with a `Run`, and takes any message there as "stop". */
export type News = { progress: Progress } | { job: Job } | { share: number } | { result: unknown };

const tell = (news: News, ...transfer: Transferable[]): void => postMessage(news, { transfer });

function runnerOf(source: string): Runner {
  return (input, { seconds, signal }) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (signal.aborted ? reject(signal.reason) : resolve(data));
      signal.addEventListener("abort", () => port1.postMessage("stop"));
      tell({ job: { source, input, seconds } }, port2, input.buffer);
    });
}

function programOf({ source, language }: Submission): Program {
  const withSource = async (other: string): Promise<Runner> => runnerOf(other);
  return { run: runnerOf(source), language, source, fileName: FILE_NAMES[language], withSource };
}

/** One case at a time, since the full-size ones together are over 100 MB. */
function zipCases({ problem: name, withFullSize }: ZipTask): Blob {
  const problem = judgedProblems[name];
  const cases = casesFor(problem).filter(({ isFullSize }) => withFullSize || !isFullSize);
  const fullSize = cases.filter(({ isFullSize }) => isFullSize);
  const parts: BlobPart[] = [];
  const zip = new Zip((_, part) => parts.push(part as BlobPart));
  const add = ([fileName, content]: [string, Uint8Array]): void => {
    const file = new ZipDeflate(fileName, { level: 1 });
    zip.add(file);
    file.push(content, true);
  };
  add(["README.txt", strToU8(`${zipReadme.en}\r\n\r\n${zipReadme.ko}\r\n`)]);
  for (const each of cases) {
    if (each.isFullSize) tell({ share: fullSize.indexOf(each) / fullSize.length });
    Object.entries(filesOf(problem, each)).forEach(add);
  }
  zip.end();
  return new Blob(parts);
}

const onProgress = (progress: Progress): void => tell({ progress });

const tasks = {
  judge: async (task: Submission) => ({
    report: await judge(judgedProblems[task.problem], programOf(task), { onProgress }),
  }),
  run(task: Submission & { input: string }) {
    const problem = judgedProblems[task.problem];
    return tryInput(problem, programOf(task), readInput(problem, task.input, "en").rows);
  },
  zipCases,
  decodeSource,
};
export type Tasks = typeof tasks;

// Only an uncaught error reaches the page, and a rejection is none.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
addEventListener("message", async ({ data: [name, task] }: MessageEvent<[keyof Tasks, never]>) =>
  tell({ result: await tasks[name](task) }),
);
