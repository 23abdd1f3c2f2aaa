import { readArguments, seedOption, UsageError } from "../arguments.ts";
import { casesFor } from "./cases.ts";
import { programFor } from "./program.ts";
import { describeFailure, describeSlowest, type Timing } from "./report.ts";
import { type Retry, shrink } from "./shrink.ts";
import { runTrial } from "./trial.ts";

const MAX_TIMEOUT_SECONDS = 86_400;

export async function judgeCommand(args: string[]): Promise<number> {
  const divider = args.indexOf("--");
  if (divider === -1 || !args[divider + 1]) {
    throw new UsageError("Expected your program after --, as in: judge line-drawing -- python3 main.py");
  }
  const { problem, options } = readArguments(args.slice(0, divider), {
    seed: { type: "string" },
    timeout: { type: "string" },
  });
  const timeout = Number(options.timeout ?? 10);
  if (!(timeout > 0 && timeout <= MAX_TIMEOUT_SECONDS)) {
    throw new UsageError(`--timeout must be a number of seconds above 0, up to ${MAX_TIMEOUT_SECONDS}.`);
  }
  const cases = casesFor(problem, seedOption(options.seed));
  const program = programFor(args.slice(divider + 1));
  const retry: Retry = (rows, secondsLeft) =>
    runTrial(problem, program, rows, Math.min(timeout, secondsLeft));

  let slowest: Timing = { caseName: "", seconds: -1 };
  for (const [index, { name, makeRows }] of cases.entries()) {
    const position = `${index + 1} of ${cases.length}`;
    const trial = await withProgress(`Case ${position}: ${name}`, () =>
      runTrial(problem, program, makeRows(), timeout),
    );
    if (trial.run.seconds > slowest.seconds) slowest = { caseName: name, seconds: trial.run.seconds };
    if (trial.verdict === "passed") continue;

    console.log(`Failed: ${trial.verdict} on case ${position}, ${name}.`);
    const smallest =
      trial.verdict === "time-out"
        ? trial
        : await withProgress("Shrinking the input", () => shrink(problem, trial, retry));
    if (smallest !== trial) console.log("It fails in the same way on this smaller input.");
    console.log(`\n${describeFailure(problem, smallest)}\n\n${describeSlowest(problem, slowest)}`);
    return 1;
  }
  console.log(`Passed all ${cases.length} cases.\n${describeSlowest(problem, slowest)}`);
  return 0;
}

/** On a terminal, shows one line for as long as the work takes. */
async function withProgress<Outcome>(line: string, work: () => Promise<Outcome>): Promise<Outcome> {
  const { stderr } = process;
  if (!stderr.isTTY) return work();
  // A line that wrapped could not be erased.
  stderr.write(line.slice(0, (stderr.columns || 80) - 1));
  try {
    return await work();
  } finally {
    stderr.clearLine(0);
    stderr.cursorTo(0);
  }
}
