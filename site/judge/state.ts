// The page's state. The student's work is one record in the tab's storage, read whenever the page is shown.

import type { ProblemName } from "@dice-and-lines/core";
import { problems } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import type { Report, Tried } from "@dice-and-lines/judge";
import type { HandResult } from "@dice-and-lines/judge/by-hand";
import { problemInAddress, putProblemInAddress } from "../shared/problem-choice.ts";
import { tabStorage } from "../shared/storage.ts";
import type { Step } from "./tasks.ts";

/** Anything longer is an input or another file. */
export const MAX_PROGRAM_LENGTH = 256_000;
/** The form needs room in the same storage. */
const MAX_RECORD_LENGTH = 1_500_000;
/** A tab can outlive a deploy, so a change to `Work` or `Report` takes a new key and a migration. */
const KEY = "judge-work-1";

export interface Outcome {
  /** The program as it was judged. */
  source: string;
  status: "judging" | "stopped" | "interrupted" | "done";
  report?: Report;
  hand?: Hand;
}

/** How far judging by hand has got. */
export interface Hand {
  results: HandResult[];
  next?: { input: string; title: Wording };
  pasted?: string;
  /** On the last output that was read. */
  notes: Wording[];
  /** Set where that output has several numbers, or none. */
  choices?: string[];
}

interface Work {
  problem: ProblemName;
  /** CodeMirror's own record of the text, the cursor and the undo history. */
  editor: { doc: string; selection?: object; history?: object };
  /** Blank where the language is to be told from the source. */
  chosenLanguage: string;
  outcomes: Partial<Record<ProblemName, Outcome>>;
  ownInputs: Partial<Record<ProblemName, string>>;
}

/** What a reload may forget. */
interface Live {
  isKept?: boolean;
  fault?: Wording;
  /** Set while a program runs. */
  step?: Step;
  ownRun?: Tried & { source: string; input: string };
}

export const work: Work = {
  problem: problems[0].name,
  // A tab that was opened on 0.2.0 has these under keys of their own.
  editor: { doc: tabStorage.get("judge-program") ?? "" },
  chosenLanguage: tabStorage.get("judge-language") ?? "",
  outcomes: {},
  ownInputs: {},
};
export const live: Live = {};
/** Each draws its part of the page, after every change. */
export const drawers: (() => void)[] = [];

export function show(changes: Live = {}): void {
  Object.assign(live, changes);
  for (const draw of drawers) draw();
}

export function keep(changes: Partial<Work>): void {
  Object.assign(work, changes);
  const isKept = store(work) || store({ ...work, editor: { doc: work.editor.doc } });
  // An older record must not come back in place of this one.
  if (!isKept) tabStorage.set(KEY, undefined);
  show({ isKept });
}

/** Full-size inputs are left out. */
function store(record: Work): boolean {
  const isHuge = (value: unknown): boolean => typeof value === "string" && value.length > MAX_PROGRAM_LENGTH;
  const json = JSON.stringify(record, (_, value) => (isHuge(value) ? "" : value));
  return json.length <= MAX_RECORD_LENGTH && tabStorage.set(KEY, json);
}

export function readRecord(): void {
  Object.assign(work, JSON.parse(tabStorage.get(KEY) ?? "{}"));
  for (const each of Object.values(work.outcomes)) if (each.status === "judging") each.status = "interrupted";
  work.problem = problemInAddress() ?? work.problem;
  putProblemInAddress(work.problem);
}

export const outcome = (): Outcome | undefined => work.outcomes[work.problem];

export function keepOutcome(next: Outcome | undefined): void {
  keep({ outcomes: { ...work.outcomes, [work.problem]: next } });
}
