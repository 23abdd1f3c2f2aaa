// Solves in this browser, on the page or in the worker.

import { InputError, type Lang, type ProblemName, type Result, solve } from "@dice-and-lines/core";
import { problemByName, type Rows, readInput } from "@dice-and-lines/core/problems";
import { OptionError, refuseIfTooLarge, type Wording } from "@dice-and-lines/core/text";

export interface Job {
  problem: ProblemName;
  content: string | File;
  mine: string;
}

/** One or the other. A refusal names the field at fault, and the line in it. */
export interface Reply {
  result?: Result;
  refusal?: { message: string; field: "input" | "mine"; line?: number | null };
}

export interface Solved {
  /** In every language, so that changing the language takes no time and no network. */
  replies: Record<Lang, Reply>;
  /** The input's rows, for a picture that needs more than the explanation holds. */
  rows?: Rows;
  where?: Wording;
}

export async function solveHere({ problem, content, mine }: Job): Promise<Solved> {
  let rows: Rows | undefined;
  const replyIn = async (lang: Lang): Promise<Reply> => {
    try {
      if (typeof content !== "string") refuseIfTooLarge(content.size, lang);
      const input = typeof content === "string" ? content : new Uint8Array(await content.arrayBuffer());
      if (problem === "dice-stacking") rows ??= readInput(problemByName[problem], input, lang).rows;
      return { result: solve(problem, input, { explain: true, mine, lang }) };
    } catch (error) {
      if (error instanceof OptionError) return { refusal: { message: error.message, field: "mine" } };
      if (!(error instanceof InputError)) throw error;
      return { refusal: { message: error.message, field: "input", line: error.line } };
    }
  };
  const en = await replyIn("en");
  const hasWords = !en.result || en.result.check || en.result.notes.length > 0;
  return { replies: { en, ko: hasWords ? await replyIn("ko") : en }, rows };
}
