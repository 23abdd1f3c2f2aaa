// The student's work, as the tab keeps it. A tab can outlive a deploy, so a change here takes a step in upgrade.ts.

import type { ProblemName } from "@dice-and-lines/core";
import type { Report } from "@dice-and-lines/judge";
import type { HandRun, Question } from "@dice-and-lines/judge/by-hand";
import type { RunnableLanguage } from "./languages.ts";

/** Anything longer is an input or another file. */
export const MAX_PROGRAM_LENGTH = 256_000;

/** A result belongs to the program that it was found for, and to no other. */
export interface Subject {
  source: string;
  /** Absent where the student ran it. */
  language?: RunnableLanguage;
}

export interface Judging extends Subject {
  status: "running" | "stopped" | "interrupted" | "done";
  report?: Report;
}

export interface ByHand extends Subject {
  runs: HandRun[];
  /** The input that waits for its output. */
  question?: Question;
  report?: Report;
  pasted: string;
  /** Set once the paste has turned out to be more than a number. */
  isAskingWhich?: boolean;
}

export interface ProblemWork {
  judging?: Judging;
  byHand?: ByHand;
  /** Which of those two was asked for last. */
  shown?: "judging" | "byHand";
  ownInput?: string;
}

export interface Work {
  problem: ProblemName;
  /** CodeMirror's own record of the text, the cursor and the undo history. */
  editor: { doc: string; selection?: object; history?: object };
  /** Blank where the language is to be told from the source. */
  chosenLanguage: RunnableLanguage | "";
  problems: Partial<Record<ProblemName, ProblemWork>>;
}
