// Turns the way that a run ended in the sandbox into what the judge needs to know.

import type { Wording } from "@dice-and-lines/core/text";
import { endedWith, type Run } from "@dice-and-lines/judge";
import { howItEnded } from "../../../runtimes/c/crashes.ts";
import type { JobResult } from "./run.ts";
import { limitReasons, printedTooOften } from "./wording.ts";

export function runOf({ ending, isCut, ...seen }: JobResult): Run {
  const run = { ...seen, ...summaryOf(ending) };
  return isCut ? { ...run, reason: followedBy(run.reason, printedTooOften) } : run;
}

function summaryOf(ending: JobResult["ending"]): Pick<Run, "ending" | "status" | "signal" | "reason"> {
  if (ending === 0) return { ending: "finished" };
  if (typeof ending === "number") return { ending: "crashed", status: ending, reason: endedWith(ending) };
  switch (ending) {
    case "flooded":
    case "timed-out":
      return { ending };
    case "SIGSEGV":
    case "SIGFPE":
    case "SIGABRT":
      return { ending: "crashed", signal: ending, reason: howItEnded(ending) };
    default:
      return { ending: "undecided", reason: limitReasons[ending] };
  }
}

export function followedBy(first: Wording | undefined, next: Wording): Wording {
  return first ? { en: `${first.en} ${next.en}`, ko: `${first.ko} ${next.ko}` } : next;
}
