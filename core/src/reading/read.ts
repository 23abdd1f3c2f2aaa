import { InputError } from "../input-error.ts";
import type { Lang } from "../language.ts";
import type { Format } from "../problem.ts";
import type { ProblemName } from "../problems/types.ts";
import type { Rows } from "../rows.ts";
import { decodeText } from "./characters.ts";
import type { NoteCode } from "./codes.ts";
import type { Remark } from "./layout.ts";
import { readClean, readEveryWay } from "./readings.ts";
import { refuseIfTooLarge } from "./size-limit.ts";
import { findTyped } from "./typed.ts";
import { onLine } from "./wording.ts";

type Told<Code> = { code: Code; line: number; message: string };
/** Something in the input that was answered although the statement would not allow it. */
export type Note<Name extends ProblemName = ProblemName> = Told<NoteCode<Name>>;
export type Input<Name extends ProblemName> = { rows: Rows; notes: Note<Name>[] };

export function readInput<Name extends ProblemName>(
  problem: Format<Name>,
  input: string | Uint8Array,
  lang: Lang,
): Input<Name> {
  refuseIfTooLarge(input.length, lang);
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  refuseIfTooLarge(bytes.length, lang);

  // Clean input without notes is never decoded.
  let decoded: string | undefined;
  const typed = (): string => (decoded ??= typeof input === "string" ? input : decodeText(bytes));
  const describe = <Code>(remark: Remark<Code>): Told<Code> => {
    const { line, quote } = findTyped(typed(), remark);
    const sentences = [onLine(line), remark.wording(quote), ...(remark.hint ? [remark.hint] : [])];
    return { code: remark.code, line, message: sentences.map((sentence) => sentence[lang]).join(" ") };
  };

  const reading = readClean(problem, bytes) ?? readEveryWay(problem, typed());
  if ("rows" in reading) return { rows: reading.rows, notes: reading.notes.map(describe) as Note<Name>[] };
  const { code, line, message } = describe(reading);
  throw new InputError(code, line, message);
}
