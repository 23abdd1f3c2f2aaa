import { type Lang, solve } from "@dice-and-lines/core";
import { formatNotes, formatResult, readOptions } from "@dice-and-lines/core/text";
import { readArguments } from "./arguments.ts";
import { readBytes } from "./input.ts";
import { EXIT } from "./usage.ts";

export async function solveCommand(args: string[], lang: Lang): Promise<number> {
  const types = { explain: "boolean", mine: "string", json: "boolean" } as const;
  const { problem, operands, options } = readArguments(args, types, 1);
  const { explain, mine } = readOptions({ ...options, lang });

  const input = await readBytes(operands[0] ?? "-", lang);
  const result = solve(problem.name, input, { explain, mine, lang });
  if (result.notes.length > 0) process.stderr.write(formatNotes(result));
  process.stdout.write(options.json ? `${JSON.stringify(result)}\n` : formatResult(result, lang));
  return result.check?.correct === false ? EXIT.failed : EXIT.fine;
}
