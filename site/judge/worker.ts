// Does the judge's work away from the page: it takes long enough to be felt, and its code is large.

import type { ProblemName } from "@dice-and-lines/core";
import type { Rows } from "@dice-and-lines/core/problems";
import type { Program, Progress, Run, Runner } from "@dice-and-lines/judge";
import { casesFor, decodeSource, filesOf, judge, judgedProblems, tryInput } from "@dice-and-lines/judge";
import { expose, transfer } from "comlink";
import { strToU8, Zip, ZipDeflate } from "fflate";
import { zipReadme } from "./running/wording.ts";
import type { Job } from "./sandbox/messages.ts";

const FILE_NAMES = { python: "main.py", javascript: "main.js" };

export type Submission = { problem: ProblemName; source: string; language: keyof typeof FILE_NAMES };

/** What the page does for the worker. Programs run in its sandbox, one at a time. */
export interface Page {
  run(job: Job): Promise<Run>;
  onProgress(progress: Progress): void;
}

function programOf({ source, language }: Submission, page: Page): Program {
  const runnerOf = (source: string): Runner => {
    return (input, { seconds }) => page.run(transfer({ source, input, seconds }, [input.buffer]));
  };
  const withSource = async (other: string): Promise<Runner> => runnerOf(other);
  const fileName = FILE_NAMES[language];
  return { run: runnerOf(source), language, source, fileName, isSandboxed: true, withSource };
}

/** One case at a time, since the full-size ones together are over 100 MB. */
function zipCases(name: ProblemName, withFullSize: boolean, onShare: (share: number) => void): Blob {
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
    if (each.isFullSize) onShare(fullSize.indexOf(each) / fullSize.length);
    Object.entries(filesOf(problem, each)).forEach(add);
  }
  zip.end();
  return new Blob(parts);
}

const tasks = {
  judge: (task: Submission, page: Page) =>
    judge(judgedProblems[task.problem], programOf(task, page), { onProgress: page.onProgress }),
  run: (task: Submission, rows: Rows, page: Page) =>
    tryInput(judgedProblems[task.problem], programOf(task, page), rows),
  zipCases,
  decodeSource,
};
export type Tasks = typeof tasks;
expose(tasks);
