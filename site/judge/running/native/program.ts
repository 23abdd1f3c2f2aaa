// A C or C++ program as the judge sees it. The page compiles and runs it in the sandbox.

import type { Wording } from "@dice-and-lines/core/text";
import { MAX_SHOWN_ROWS, type Program, type Run, type Runner } from "@dice-and-lines/judge";
import { withoutCommentsAndStrings } from "@dice-and-lines/judge/comments";
import { transfer } from "comlink";
import { FILE_NAMES, type NativeLanguage, STANDARDS } from "../../../../runtimes/c/flags.ts";
import { withSifterPrelude } from "../../../../runtimes/c/sifter-prelude.ts";
import { visualStudioHabitIn } from "../../../../runtimes/c/visual-studio.ts";
import { likelyBugsIn } from "../../../../runtimes/c/warnings.ts";
import { DOES_NOT_COMPILE, needsVersion } from "../../../../runtimes/c/wording.ts";
import type { Build, CompileJob, Executable } from "../../sandbox/native/messages.ts";
import { followedBy, runOf } from "../endings.ts";
import type { Page } from "../page.ts";
import { compiling } from "../wording.ts";
import { differenceIn, formatDifferenceIn } from "./differences.ts";
import { withWideLongs } from "./long.ts";
import { narrowLong, noCompiler, uncaught } from "./wording.ts";

/** A compiler's first errors are the ones that matter. */
const KEPT_MESSAGE = 4000;
const CATCH = /\bcatch\s*\(/;

/** `notes` are for the report. */
export type ProgramWithNotes = Program & { notes?: Wording[] };

export async function nativeProgram(
  language: NativeLanguage,
  source: string,
  page: Page,
): Promise<ProgramWithNotes> {
  const fileName = FILE_NAMES[language];
  const known = { language, source, fileName, isSandboxed: true };
  if (!(await page.startCompiler())) return { ...known, run: neverRuns("undecided", noCompiler) };

  const { job, build } = await firstThatBuilds(language, source, page);
  const { executable, message } = build;
  if (!executable) return { ...known, run: await whyNotBuilt(job, build, page) };
  const difference = formatDifferenceIn(build, language);
  if (difference) return { ...known, run: neverRuns("undecided", difference, message) };

  const buildCopy = async (copy: string, purpose: CompileJob["purpose"]): Promise<Runner> => {
    const built = await compileWide({ ...job, source: copy, purpose }, page);
    if (!built.executable) return neverRuns("cannot-run", DOES_NOT_COMPILE, built.message);
    return runnerOf(built.executable, copy, page);
  };
  const [usual] = STANDARDS[language];
  return {
    ...known,
    run: runnerOf(executable, source, page),
    withSource: (copy) => buildCopy(copy, "judged"),
    sifterFor: (copy) => buildCopy(withSifterPrelude(copy), "sifter"),
    warnings: async () => likelyBugsIn(message, fileName),
    runChecked: (input, { seconds }) => page.check(transfer({ executable, input, seconds }, [input.buffer])),
    notes: job.standard === usual ? [] : [needsVersion(job.standard, usual)],
  };
}

function compileWide(job: CompileJob, page: Page): Promise<Build> {
  return page.compile({ ...job, source: withWideLongs(job.source) });
}

/** Tries each standard that the original judge offers. If none will do, it gives the usual one's errors. */
async function firstThatBuilds(language: NativeLanguage, source: string, page: Page) {
  const attempts: { job: CompileJob; build: Build }[] = [];
  for (const standard of STANDARDS[language]) {
    const job: CompileJob = { language, standard, source, purpose: "judged" };
    page.show(compiling(standard));
    const build = await compileWide(job, page);
    if (build.executable) return { job, build };
    attempts.push({ job, build });
    if (build.hasCrashed || visualStudioHabitIn(build.message)) break;
  }
  return attempts[0];
}

async function whyNotBuilt(job: CompileJob, failed: Build, page: Page): Promise<Runner> {
  // The message should quote the source as it was written.
  const isAsWritten = failed.hasCrashed || withWideLongs(job.source) === job.source;
  const build = isAsWritten ? failed : await page.compile(job);
  if (build.executable) return neverRuns("undecided", narrowLong, fromFirstError(failed.message));

  const message = fromFirstError(build.message);
  const habit = visualStudioHabitIn(message);
  if (habit) return neverRuns("cannot-run", followedBy(DOES_NOT_COMPILE, habit), message);
  const difference = differenceIn(build, job.language, job.source);
  if (difference) return neverRuns("undecided", difference, message);
  return neverRuns("cannot-run", DOES_NOT_COMPILE, message);
}

function fromFirstError(message: string): string {
  const lines = message.split("\n");
  const first = lines.findIndex((line) => line.includes("error: "));
  return lines.slice(Math.max(first, 0)).join("\n").slice(0, KEPT_MESSAGE);
}

function neverRuns(ending: Run["ending"], reason: Wording, errorOutput = ""): Runner {
  return async () => ({ ending, reason, output: "", errorOutput, seconds: 0 });
}

function runnerOf(executable: Executable, source: string, page: Page): Runner {
  return async (input, { count, seconds }) => {
    const ended = await page.run("native", transfer({ executable, input, seconds }, [input.buffer]));
    // So few rows fill no stack, unless the recursion is endless.
    if (ended.end === "stack" && count <= MAX_SHOWN_ROWS) return runOf({ ...ended, end: "SIGSEGV" });
    // An exception that nothing could catch ends a program on the original judge too.
    if (ended.end === "exceptions" && !CATCH.test(withoutCommentsAndStrings(source, "cpp"))) {
      return { ...runOf({ ...ended, end: "SIGABRT" }), reason: uncaught };
    }
    return runOf(ended);
  };
}
