// Solves in this browser, on the page or in the worker.

import {
  type FoundInput,
  InputError,
  type Lang,
  type ProblemName,
  type Result,
  solve,
} from "@dice-and-lines/core";
import { OptionError, refuseIfTooLarge, type Wording } from "@dice-and-lines/core/text";
import type { Content } from "./input.ts";

export interface Job {
  problem: ProblemName;
  content: Content;
  mine: string;
}

export interface Refusal {
  message: string;
  /** The field at fault, and the line in it. */
  field: "input" | "mine";
  line?: number | null;
  /** The whole inputs in the text, any of which the user may take in its place. */
  offers?: FoundInput[];
}

/** One or the other. */
export interface Reply {
  result?: Result;
  refusal?: Refusal;
}

export interface Solved {
  /** In every language, so that changing the language takes no time and no network. */
  replies: Record<Lang, Reply>;
  where?: Wording;
}

export async function solveHere(job: Job): Promise<Solved> {
  const en = await replyIn("en", job);
  const ko = hasWords(en) ? await replyIn("ko", job) : en;
  return { replies: { en, ko } };
}

function hasWords({ result }: Reply): boolean {
  return !result || result.check !== undefined || result.notes.length > 0;
}

async function replyIn(lang: Lang, { problem, content, mine }: Job): Promise<Reply> {
  try {
    const input = typeof content === "string" ? content : await bytesOf(content, lang);
    return { result: solve(problem, input, { explain: true, mine, lang }) };
  } catch (error) {
    if (error instanceof OptionError) return { refusal: { message: error.message, field: "mine" } };
    if (!(error instanceof InputError)) throw error;
    return { refusal: { message: error.message, field: "input", line: error.line, offers: error.inputs } };
  }
}

async function bytesOf(blob: Blob, lang: Lang): Promise<Uint8Array> {
  refuseIfTooLarge(blob.size, lang);
  return new Uint8Array(await blob.arrayBuffer());
}
