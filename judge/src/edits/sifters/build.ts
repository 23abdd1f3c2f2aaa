// Builds one program that holds all the edits that compile.

import type { Runner } from "../../program.ts";
import type { Edit } from "../edit.ts";
import { editOnLine } from "./forms.ts";
import type { Parts } from "./sifter.ts";
import { canBeSwitched, withSwitches } from "./switches.ts";

/** More would not be tried in time, and would pass Java's limit on the size of a method. */
const MAX_EDITS = 1200;
/** A compiler may keep quiet about some errors until others are gone. */
const MAX_BUILDS = 6;
/** An error within a template or a macro comes with the line that used it. */
const BLAMING_WORDS = ["error", "required from here", "requested here", "in expansion of macro"];

export interface Build {
  run: Runner;
  /** The number that switches each edit on. */
  numbers: Map<Edit, number>;
}

/** `finish` adds what the language needs around the switches. `idleRequest` does no work, and shows whether it compiled. */
export async function buildWithEdits(
  parts: Parts,
  finish: (switched: string) => string,
  idleRequest: string,
): Promise<Build | undefined> {
  const { outline, language, trials } = parts;
  const switchable = parts.edits.filter((edit) => canBeSwitched(outline, language, edit));
  // From 1, since 0 stands for no edit.
  const edits = new Map(switchable.slice(0, MAX_EDITS).map((edit, index) => [index + 1, edit]));

  for (let builds = 0; builds < MAX_BUILDS && edits.size > 0; builds++) {
    const source = finish(withSwitches(outline, language, edits));
    let faultyLines = parts.harmIn(source).map((offset) => source.slice(0, offset).split("\n").length);
    if (faultyLines.length === 0) {
      const run = await parts.build(source);
      const request = trials.requestFor(1, { seconds: trials.briefSeconds });
      const { ending, errorOutput } = await run(new TextEncoder().encode(idleRequest), request);
      if (ending !== "cannot-run")
        return { run, numbers: new Map([...edits].map(([number, edit]) => [edit, number])) };
      faultyLines = linesBlamedIn(errorOutput, trials.program.fileName ?? "");
    }
    if (!leaveOut(edits, source, faultyLines)) break;
  }
  return undefined;
}

function linesBlamedIn(message: string, fileName: string): number[] {
  const errors = message
    .split("\n")
    .filter((line) => line.startsWith(`${fileName}:`) && BLAMING_WORDS.some((words) => line.includes(words)));
  return errors.map((error) => Number.parseInt(error.slice(fileName.length + 1), 10));
}

/** Takes out the edits on these lines, and says whether there were any. */
function leaveOut(edits: Map<number, Edit>, source: string, faultyLines: number[]): boolean {
  const lines = source.split("\n");
  const blamed = faultyLines.flatMap((line) => editOnLine(lines[line - 1] ?? "") ?? []);
  // A statement that comes or goes can break a line that is not its own, as by setting a variable that must be final.
  const ofStatements = [...edits]
    .filter(([, [change]]) => change.action !== "replace")
    .map(([number]) => number);
  const unwanted = blamed.length > 0 ? blamed : ofStatements;
  for (const number of unwanted) edits.delete(number);
  return unwanted.length > 0;
}

/** The numbers of a copy's two edits, as a line. */
export function switchesOf({ numbers }: Build, [first, second]: Edit[]): string {
  return `${numbers.get(first) ?? 0} ${numbers.get(second) ?? 0}`;
}
