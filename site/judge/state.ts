import type { ProblemName } from "@dice-and-lines/core";
import { findProblem, problems } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import type { Report } from "@dice-and-lines/judge";
import { problemInAddress } from "../shared/problem-choice.ts";
import { tabStorage } from "../shared/storage.ts";
import { languageOf, RUNNABLE, type SourceLanguage } from "./languages.ts";
import type { Step, Submission } from "./tasks.ts";

interface State {
  problem: ProblemName;
  source: string;
  /** Blank where the language is to be told from the source. */
  chosenLanguage: string;
  /** What an opened file took the place of. */
  replaced?: string;
  isKept: boolean;
  fault?: Wording;
  /** Set while a program is being judged. */
  step?: Step;
  wasStopped?: boolean;
  judged?: Submission & { report: Report };
  zipping?: Wording;
}

const KEYS = { source: "judge-program", chosenLanguage: "judge-language", problem: "judge-problem" };
/** Change the key when `Report` changes: a tab can outlive a deploy. */
const JUDGED_KEY = "judge-report-1";

export const state: State = {
  problem: problemInAddress() ?? (findProblem(tabStorage.get(KEYS.problem) ?? "") ?? problems[0]).name,
  source: tabStorage.get(KEYS.source) ?? "",
  chosenLanguage: tabStorage.get(KEYS.chosenLanguage) ?? "",
  isKept: true,
};

// Back from the steps of a failing input leads to its report again.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const earlier: State["judged"] = JSON.parse(tabStorage.get(JUDGED_KEY) ?? "null");
if (arrival?.type === "back_forward" && earlier?.problem === state.problem) state.judged = earlier;

export function keep(changes: Partial<State>): void {
  if ("judged" in changes) tabStorage.set(JUDGED_KEY, undefined);
  for (const name of ["problem", "chosenLanguage"] as const) {
    if (name in changes) tabStorage.set(KEYS[name], state[name]);
  }
  if ("source" in changes) state.isKept = tabStorage.set(KEYS.source, state.source);
  // A report may hold a full-size input, which would take the room that the form needs.
  const isSmall = changes.judged && (changes.judged.report.failure?.input.length ?? 0) < 100_000;
  if (isSmall) tabStorage.set(JUDGED_KEY, JSON.stringify(changes.judged));
}

export function currentLanguage(): SourceLanguage | undefined {
  return (
    Object.values(RUNNABLE).find(({ runsAs }) => runsAs === state.chosenLanguage) ?? languageOf(state.source)
  );
}
