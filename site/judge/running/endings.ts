// Turns the way that a run ended in the sandbox into what the judge needs to know.

import type { Wording } from "@dice-and-lines/core/text";
import { endedWith, type Run } from "@dice-and-lines/judge";
import { howItEnded } from "../../../runtimes/c/crashes.ts";
import type { Ended } from "./run.ts";
import { limitReasons, printedTooOften } from "./wording.ts";

export function runOf({ end, isCut, ...seen }: Ended): Run {
  const run = { ...seen, ...endingOf(end) };
  return isCut ? { ...run, reason: followedBy(run.reason, printedTooOften) } : run;
}

function endingOf(end: Ended["end"]): Pick<Run, "ending" | "status" | "signal" | "reason"> {
  if (end === 0) return { ending: "finished" };
  if (typeof end === "number") return { ending: "crashed", status: end, reason: endedWith(end) };
  switch (end) {
    case "flooded":
    case "timed-out":
      return { ending: end };
    case "SIGSEGV":
    case "SIGFPE":
    case "SIGABRT":
      return { ending: "crashed", signal: end, reason: howItEnded(end) };
    default:
      return { ending: "undecided", reason: limitReasons[end] };
  }
}

export function followedBy(first: Wording | undefined, next: Wording): Wording {
  return first ? { en: `${first.en} ${next.en}`, ko: `${first.ko} ${next.ko}` } : next;
}
