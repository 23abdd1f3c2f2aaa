import { writeFileSync } from "node:fs";
import type { Problem } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";
import { MAX_SHOWN_ROWS, type Report } from "@dice-and-lines/judge";
import { refusal } from "../usage.ts";
import type { Entry } from "./programs.ts";

const MAX_NAME_LENGTH = 40;

/** Puts a failing input that is too long to print in the current folder, never over an existing file. */
export function saveIfLong(
  problem: Problem,
  { shortName }: Entry,
  { failure }: Report,
  givenPath = "-",
): { file?: string; whyNotSaved?: Wording } {
  if (!failure || failure.count <= MAX_SHOWN_ROWS) return {};
  if (givenPath !== "-" && !failure.isShrunk) return { file: givenPath };
  const name = shortName.normalize().match(/[\p{L}\p{N}_]+/gu) ?? [];
  for (let number = 1; ; number++) {
    const file = `failing-${problem.name}-${name.join("-").slice(0, MAX_NAME_LENGTH)}-${number}.txt`;
    try {
      writeFileSync(file, failure.input, { flag: "wx" });
      return { file };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") continue;
      const what = {
        en: "too long to print, and it could not be saved",
        ko: "너무 길어 파일로 저장하려 했지만 실패했습니다",
      };
      return { whyNotSaved: refusal(what, error).wording };
    }
  }
}
