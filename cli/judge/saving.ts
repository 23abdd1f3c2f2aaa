import { writeFileSync } from "node:fs";
import { basename, parse } from "node:path";
import type { Wording } from "@dice-and-lines/core/text";
import { type Failure, MAX_SHOWN_ROWS } from "@dice-and-lines/judge";
import { hasCode, refusal } from "../usage.ts";

const MAX_NAME_LENGTH = 40;
const WORD = /[\p{L}\p{N}_]+/gu;
const NOT_SAVED = {
  en: "too long to print, and it could not be saved",
  ko: "너무 길어 파일로 저장하려 했지만 실패했습니다",
};

/** Where a long failing input is, or why it is nowhere. */
export interface Saved {
  file?: string;
  whyNotSaved?: Wording;
}

/** Puts a failing input that is too long to print in the current folder, never over an existing file. */
export function saveIfLong(problem: string, program: string, failure?: Failure, givenPath = "-"): Saved {
  if (!failure || failure.count <= MAX_SHOWN_ROWS) return {};
  if (givenPath !== "-" && !failure.isShrunk) return { file: givenPath };
  const stem = `failing-${problem}-${shortNameOf(program)}`;
  for (let number = 1; ; number++) {
    const file = `${stem}-${number}.txt`;
    try {
      writeFileSync(file, failure.input, { flag: "wx" });
      return { file };
    } catch (error) {
      if (!hasCode(error, "EEXIST")) return { whyNotSaved: refusal(NOT_SAVED, error).wording };
    }
  }
}

function shortNameOf(program: string): string {
  const { dir, name } = parse(program.normalize());
  // In a class, every file may be Main.java in a folder with the student's name.
  const telling = name.toLowerCase() === "main" ? `${basename(dir)} ${name}` : name;
  const words = telling.match(WORD) ?? [];
  return words.join("-").slice(0, MAX_NAME_LENGTH);
}
