import type { Problem } from "@dice-and-lines/core/problems";
import type { Report } from "@dice-and-lines/judge";
import type { NamedProgram } from "../programs.ts";
import type { Saved } from "../saving.ts";

/** A report, with all else that is needed to print it. */
export interface Judged {
  problem: Problem;
  program: NamedProgram;
  report: Report;
  saved: Saved;
  /** The `--timeout` that was given. */
  timeout?: string;
}
