// Does core's work away from the page: making and solving a full-size case takes long enough to be felt.

import type { ProblemName } from "@dice-and-lines/core";
import type { Language } from "@dice-and-lines/core/problems";
import {
  casesFor,
  filesOf,
  judge,
  judgedProblems,
  type Progress,
  type Report,
  type Run,
  type RunRequest,
} from "@dice-and-lines/judge";
import { Zip, ZipDeflate } from "fflate";

export type JudgeTask = { problem: ProblemName; source: string; language: Language; timeoutSeconds: number };
export type ZipTask = { problem: ProblemName; withFullSize: boolean };

/** The page answers `run` with a `Run`. */
export type JudgeNews =
  | { progress: Progress }
  | { run: Omit<RunRequest, "signal">; input: Uint8Array<ArrayBuffer> }
  | { report: Report };
export type ZipNews = { share: number } | { zip: Blob };

const tell = (news: JudgeNews | ZipNews, ...transfer: Transferable[]): void =>
  postMessage(news, { transfer });

function nextMessage<Message>(): Promise<Message> {
  return new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data), { once: true }));
}

async function judgeProgram({ problem, source, language, timeoutSeconds }: JudgeTask): Promise<void> {
  let unending: { count: number; run: Run } | undefined;
  const run = async (input: Uint8Array<ArrayBuffer>, { count, seconds }: RunRequest): Promise<Run> => {
    // The judge repeats a failing case at once. Waiting out so long a limit again would prove nothing.
    if (unending?.count === count && seconds === timeoutSeconds) return unending.run;
    tell({ run: { count, seconds }, input }, input.buffer);
    const run = await nextMessage<Run>();
    unending = run.ending === "timed-out" && seconds === timeoutSeconds ? { count, run } : undefined;
    return run;
  };
  const onProgress = (progress: Progress): void => tell({ progress });
  tell({
    report: await judge(judgedProblems[problem], { run, language, source }, { timeoutSeconds, onProgress }),
  });
}

/** One case at a time, since the full-size ones together are over 100 MB. */
function zipCases({ problem: name, withFullSize }: ZipTask): void {
  const problem = judgedProblems[name];
  const cases = casesFor(problem).filter(({ isFullSize }) => withFullSize || !isFullSize);
  const fullSize = cases.filter(({ isFullSize }) => isFullSize);
  const parts: BlobPart[] = [];
  const zip = new Zip((_, part) => parts.push(part as BlobPart));
  for (const each of cases) {
    if (each.isFullSize) tell({ share: fullSize.indexOf(each) / fullSize.length });
    for (const [fileName, content] of Object.entries(filesOf(problem, each))) {
      const file = new ZipDeflate(fileName, { level: 1 });
      zip.add(file);
      file.push(content, true);
    }
  }
  zip.end();
  tell({ zip: new Blob(parts) });
}

nextMessage<JudgeTask | ZipTask>()
  .then((task) => ("source" in task ? judgeProgram(task) : zipCases(task)))
  .catch(reportError);
