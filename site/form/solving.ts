// Gets an input solved by its function or in a worker, and on the page if they fail.

import type { Lang } from "@dice-and-lines/core";
import type { Wording } from "@dice-and-lines/core/text";
import { type Job, type Reply, type Solved, solveHere } from "./solve-here.ts";
import { solvedWhere } from "./wording.ts";

const FUNCTION_TIMEOUT_MS = 10_000;
const WORKER_START_TIMEOUT_MS = 3000;
const INPUT_REFUSED = 422;
const TOO_MANY_REQUESTS = 429;

/** Without a reply, `where` says why the browser had to solve the input. */
interface FromFunction {
  reply?: Reply;
  where: Wording;
}

/** The page solves it too: for the other language, for the offers, and in case the function gives no reply. */
export async function solveOnServer(job: Job, lang: Lang): Promise<Solved> {
  const { replies } = await solveHere(job);
  const ownRefusal = replies[lang].refusal;
  if (ownRefusal?.field === "mine") return { replies };

  const { reply, where } = await askFunction(job, lang);
  if (reply?.refusal) reply.refusal.offers = ownRefusal?.offers;
  if (reply) replies[lang] = reply;
  return { replies, where };
}

async function askFunction({ problem, content, mine }: Job, lang: Lang): Promise<FromFunction> {
  try {
    const response = await fetch(`api/${problem}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Accept: "application/json" },
      body: JSON.stringify({ input: content, explain: true, mine, lang }),
      signal: AbortSignal.timeout(FUNCTION_TIMEOUT_MS),
    });
    return await readResponse(response, problem);
  } catch (error) {
    const isNotJson = error instanceof SyntaxError;
    return { where: isNotJson ? solvedWhere.strangeReply : solvedWhere.noReply };
  }
}

/** Gives a reply only if it is our function's own: the platform's may be in any format. */
async function readResponse(response: Response, problem: string): Promise<FromFunction> {
  const { ok, status } = response;
  if (status === TOO_MANY_REQUESTS) return { where: solvedWhere.serverBusy };
  if (!ok && status !== INPUT_REFUSED) return { where: solvedWhere.serverError(status) };

  const body = await response.json();
  const where = solvedWhere.server;
  if (ok && body?.problem === problem) return { reply: { result: body }, where };
  if (!ok && body?.detail) {
    return { reply: { refusal: { message: body.detail, field: "input", line: body.line } }, where };
  }
  return { where: solvedWhere.strangeReply };
}

/** Aborting the signal ends the worker, and the promise then never settles. */
export async function solveInWorker(job: Job, signal: AbortSignal): Promise<Solved> {
  signal.throwIfAborted();
  // The worker's code comes over the network, which may be down. A short freeze is better than no answer.
  // If the solving itself failed, it fails again on the page, which shows why.
  const solved = (await askWorker(job, signal)) ?? (await solveHere(job));
  return { ...solved, where: solvedWhere.large };
}

/** A worker for each job, since ending it is the only way to stop it, and that also frees its memory. */
function askWorker(job: Job, signal: AbortSignal): Promise<Solved | undefined> {
  return new Promise((resolve) => {
    const worker = new Worker(String(document.body.dataset.worker), { type: "module" });
    const startTimer = setTimeout(() => finish(undefined), WORKER_START_TIMEOUT_MS);

    function stop(): void {
      clearTimeout(startTimer);
      worker.terminate();
    }
    function finish(solved: Solved | undefined): void {
      stop();
      resolve(solved);
    }

    signal.addEventListener("abort", stop);
    worker.addEventListener("error", () => finish(undefined));
    worker.addEventListener("message", ({ data }: MessageEvent<Solved | "started">) => {
      if (data === "started") clearTimeout(startTimer);
      else finish(data);
    });
    worker.postMessage(job);
  });
}
