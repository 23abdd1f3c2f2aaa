// Looks for the cause of a failure. A cause must fit every run, so first the program is run on more inputs.

import type { Rows } from "@dice-and-lines/core/problems";
import { generateRows, printsTheSame, variantsOf } from "@dice-and-lines/core/problems";
import { type Bench, budget, isFault, MAX_REMEMBERED_ROWS, type Trial } from "./bench.ts";
import { fixedCases, MAX_SMALL_ROWS } from "./cases.ts";
import { extraOutput, ignoresInput, notRepeatable, readsAFile } from "./clues/conduct.ts";
import { cureFor, rewritingFor } from "./clues/cures.ts";
import { failsOnlyWhenLong, manyRows, oneRow } from "./clues/size.ts";
import { slowInput, whySlow } from "./clues/speed.ts";
import type { Answer, Cause } from "./judging.ts";
import { printedBy } from "./output.ts";
import { judging } from "./problems/index.ts";
import type { Outcome, Report } from "./report.ts";

export type Diagnosis = Pick<Report, "suspects" | "clues">;

const PROBING_SECONDS = 10;
/** Runs that go over a limit are the slow ones, and a few of them say enough. */
const MAX_STOPPED_PROBES = 4;
/** A program that fails by chance may well do so twice. */
const REPEATS = 4;

export async function diagnose(bench: Bench, outcome: Outcome, smallest?: Trial): Promise<Diagnosis> {
  const { problem, program, allowance } = bench.setup;
  const only = (...clues: (Cause | undefined)[]): Diagnosis => ({
    suspects: [],
    clues: clues.filter((clue) => clue !== undefined),
  });
  if (!smallest) {
    const { seconds = 0, count = 0 } = outcome.slowest ?? {};
    return only(allowance && seconds > allowance.seconds ? slowInput(program, count) : undefined);
  }
  if (smallest.verdict === "undecided") return only();
  if (smallest.verdict === "cannot-run") return only(readsAFile(bench, smallest));
  const speed = smallest.verdict === "too-slow" ? await whySlow(bench, smallest) : undefined;
  if (speed || (!isFault(smallest) && smallest.count > MAX_SMALL_ROWS)) return only(speed);

  const repeats = [smallest];
  const copies = Array<Rows>(smallest.count > MAX_SMALL_ROWS ? 1 : REPEATS).fill(smallest.rows);
  if (cameToItsEnd(smallest)) for await (const trial of bench.attemptEach(copies)) repeats.push(trial);
  await probe(bench);
  const chance = notRepeatable(outcome.repeats ?? []) ?? notRepeatable(repeats);
  const conduct = only(readsAFile(bench, smallest) ?? ignoresInput(bench), extraOutput(smallest)).clues;
  if (conduct.length > 0) return only(...conduct, chance);
  const size = (!chance && oneRow(bench, smallest)) || (await manyRows(bench, smallest));
  if (chance) return only(size, chance);

  const answers = answersOf(bench, outcome);
  const isWrong = smallest.verdict === "wrong-answer";
  const { clueIn } = judging[problem.name];
  const suspects = [...problem.mistakes]
    .flatMap((m) => variantsOf(m).map((prints) => ({ code: m.code, message: printsTheSame(m), prints })))
    .filter(({ prints }) => isWrong && answers.every(({ rows, printed }) => prints(rows) === printed))
    .filter(({ code }, index, all) => all.findIndex((other) => other.code === code) === index)
    .map(({ code, message }) => ({ code, message }));
  const isUnexplained = suspects.length === 0;
  // A long input that is cured with all its rows kept did not fail for its length.
  const mayCure = !size || failsOnlyWhenLong(bench);
  const clue =
    (mayCure ? await cureFor(bench, smallest, isUnexplained) : undefined) ??
    size ??
    (isWrong ? clueIn?.(answers) : undefined) ??
    (isUnexplained && isFault(smallest) ? await rewritingFor(bench, smallest) : undefined);
  return { ...only(clue), suspects };
}

function cameToItsEnd(trial: Trial): boolean {
  return (trial.verdict === "passed" || isFault(trial)) && trial.run.ending !== "flooded";
}

async function probe(bench: Bench): Promise<void> {
  const { problem } = bench.setup;
  const random = Object.entries(judging[problem.name].probes).flatMap(([shape, counts]) =>
    counts.map((count, seed) => generateRows(problem, { shape, count, seed })),
  );
  const inputs = [...random, ...fixedCases(problem).map(({ makeRows }) => makeRows())];
  const hasTime = budget(PROBING_SECONDS);
  const untried = inputs.filter((rows) => !bench.recall(rows));
  let stopped = 0;
  for await (const trial of bench.attemptEach(untried, bench.briefSeconds)) {
    if (!cameToItsEnd(trial)) stopped++;
    if (stopped === MAX_STOPPED_PROBES || !hasTime()) break;
  }
}

/** Every run that came to its own end, small ones first. One that was stopped says nothing of the answer. */
function answersOf({ trials }: Bench, { failed }: Outcome): Answer[] {
  return [...trials, ...(failed && failed.count > MAX_REMEMBERED_ROWS ? [failed] : [])]
    .filter((trial) => trial.verdict === "passed" || isFault(trial))
    .map((trial) => ({ rows: trial.rows, printed: printedBy(trial) }));
}
