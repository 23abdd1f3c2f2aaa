// What a program's output says.

import type { Trial } from "./bench.ts";

/** The integer that a finished run printed with nothing around it, or else NaN. */
export function printedBy({ run }: Trial): number {
  const output = run.output.trim();
  return run.ending === "finished" && /^(0|-?[1-9]\d*)$/.test(output) ? Number(output) : Number.NaN;
}

/** Whether the right number is somewhere in the output, in any notation. */
export function holdsAnswer({ run, expected }: Trial): boolean {
  const numbers = run.output.match(/-?\d+(,\d{3})*(\.\d+)?(e[+-]?\d+)?/gi) ?? [];
  return numbers.some((number) => Number(number.replaceAll(",", "")) === expected);
}
