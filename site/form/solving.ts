// Gets a draft solved: by its function if it is small, in a worker if it is large, and on the page if they fail.

import type { Lang, ProblemName } from "@dice-and-lines/core";
import type { Wording } from "@dice-and-lines/core/text";
import { MAX_SENT_BYTES } from "./input.ts";
import { type Job, type Reply, type Solved, solveHere } from "./solve-here.ts";
import type { Draft } from "./undo-history.ts";
import { solvedWhere } from "./wording.ts";

const FUNCTION_TIMEOUT_MS = 10_000;
const WORKER_START_TIMEOUT_MS = 3000;

/** Aborting the signal ends the worker. A reply may then never come, and means nothing. */
export async function solveDraft(
  problem: ProblemName,
  draft: Draft,
  lang: Lang,
  signal: AbortSignal,
): Promise<Solved> {
  const job: Job = { problem, content: draft.content, mine: draft.mine.trim() };
  const isLarge = draft.held && draft.held.size > MAX_SENT_BYTES;
  if (isLarge) return { ...(await askWorker(job, signal)), where: solvedWhere.large };

  const own = await solveHere(job);
  if (own.replies[lang].refusal?.field === "mine") return own;
  const { reply = own.replies[lang], where } = await askFunction(job, lang).catch((error) => {
    if (error instanceof SyntaxError) return { reply: undefined, where: solvedWhere.strangeReply };
    // That is how fetch reports a failed connection, and a timeout.
    if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
    return { reply: undefined, where: solvedWhere.noReply };
  });
  return { ...own, replies: { ...own.replies, [lang]: reply }, where };
}

/** Gives a reply only if it is our function's own: the platform's may be in any format. */
async function askFunction(job: Job, lang: Lang): Promise<{ reply?: Reply; where: Wording }> {
  const response = await fetch(`api/${job.problem}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: "application/json" },
    body: JSON.stringify({ input: job.content, explain: true, mine: job.mine, lang }),
    signal: AbortSignal.timeout(FUNCTION_TIMEOUT_MS),
  });
  if (response.status === 429) return { where: solvedWhere.serverBusy };
  if (!response.ok && response.status !== 422) return { where: solvedWhere.serverError(response.status) };
  const body = await response.json();
  const where = solvedWhere.server;
  if (response.ok && body?.problem === job.problem) return { reply: { result: body }, where };
  if (response.ok || !body?.detail) return { where: solvedWhere.strangeReply };
  return { reply: { refusal: { message: body.detail, field: "input", line: body.line } }, where };
}

/** A worker for each job, since ending it is the only way to stop it, and that also frees its memory. */
function askWorker(job: Job, signal: AbortSignal): Promise<Solved> {
  return new Promise((resolve) => {
    const worker = new Worker(String(document.body.dataset.worker), { type: "module" });
    const stop = (): void => {
      clearTimeout(timer);
      worker.terminate();
    };
    // Its code comes over the network, which may be down. A short freeze is better than no answer.
    // If the solving itself failed, it fails again on the page, which shows why.
    const doWithout = (): void => {
      stop();
      resolve(solveHere(job));
    };
    const timer = setTimeout(doWithout, WORKER_START_TIMEOUT_MS);
    worker.addEventListener("error", doWithout);
    worker.addEventListener("message", ({ data }: MessageEvent<Solved | "started">) => {
      if (data === "started") return clearTimeout(timer);
      stop();
      resolve(data);
    });
    signal.addEventListener("abort", stop);
    worker.postMessage(job);
  });
}
