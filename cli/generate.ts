import { generateBlocks } from "@dice-and-lines/core/problems";
import { readArguments, seedOption, wholeNumber } from "./arguments.ts";
import { EXIT, UsageError } from "./usage.ts";

/** Past the statements' limits, for trying how a program scales. */
const MAX_COUNT = 10_000_000;

export async function generateCommand(args: string[]): Promise<number> {
  const { problem, options } = readArguments(args, { count: "string", seed: "string", shape: "string" });
  const shapes = Object.keys(problem.shapes);
  const shape = options.shape ?? shapes[0];
  if (!shapes.includes(shape)) {
    const list = shapes.join(", ");
    throw new UsageError({ en: `--shape must be one of: ${list}.`, ko: `--shape에 쓸 수 있는 값: ${list}.` });
  }
  const count = wholeNumber("count", options.count ?? "10", 1, MAX_COUNT);
  for (const block of generateBlocks(problem, { shape, count, seed: seedOption(options.seed) })) {
    const error = await new Promise((resolve) => process.stdout.write(block, resolve));
    if (error) break;
  }
  return EXIT.fine;
}
