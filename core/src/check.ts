// Compares the user's own answer with the right one, and looks for known mistakes that would explain it.

import { grouped, type Lang, type Wording } from "./language.ts";
import { countOf, type Problem } from "./problem.ts";
import type { Input } from "./reading/read.ts";
import { decodeText, tidy } from "./reading/tidy.ts";

/** The mistakes are written for reading, not for speed. */
const MAX_SEARCHED_ROWS = 10_000;

/** An integer of any length: a number where that is exact, its decimal digits beyond. */
export type Mine = number | string;

export interface Check {
  mine: Mine;
  correct: boolean;
  /** False where the input is one on which the known mistakes are not tried; `message` says why. */
  searched: boolean;
  /** The known mistakes that give the same wrong number. */
  suspects: { code: string; message: string }[];
  /** The verdict in words. */
  message: string;
}

export const mineIsNotAnInteger: Wording = {
  en: "Your answer must be one whole number, such as 29.",
  ko: "내 답에는 29처럼 정수 하나를 써 주세요.",
};

const say = {
  right: { en: "Your answer is right.", ko: "내 답이 맞습니다." },
  wrong: { en: "Your answer is wrong.", ko: "내 답이 틀렸습니다." },
  suspects: {
    en: "Possible causes, each of which gives that same number:",
    ko: "같은 값이 나오는 실수가 있습니다. 원인일 수 있습니다:",
  },
  noSuspect: {
    en: "No known mistake gives that number.",
    ko: "알려진 실수 중에는 그 값이 나오는 것이 없습니다.",
  },
  tooManyRows: {
    en: `Known mistakes were not searched, because the input has over ${grouped(MAX_SEARCHED_ROWS)} rows.`,
    ko: `입력이 ${grouped(MAX_SEARCHED_ROWS)}줄을 넘어 알려진 실수는 찾아보지 않았습니다.`,
  },
} satisfies Record<string, Wording>;

/** Reads an integer in any spelling that the input may use. Undefined if it is anything else. */
export function parseMine(value: number | bigint | string): Mine | undefined {
  const { bytes, skippedTitle } = tidy(String(Number.isInteger(value) ? BigInt(value) : value));
  const plain = decodeText(bytes).trim();
  if (skippedTitle || !/^-?\d+$/.test(plain)) return undefined;
  // Adding 0 turns -0 into 0.
  return Number.isSafeInteger(Number(plain)) ? Number(plain) + 0 : plain.replace(/^(-?)0+/, "$1");
}

export function checkMine(
  problem: Problem,
  { rows, notes }: Input,
  answer: number,
  mine: Mine,
  lang: Lang,
): Check {
  const whyNotSearched =
    countOf(problem, rows) > MAX_SEARCHED_ROWS
      ? say.tooManyRows
      : notes.map((note) => problem.notesThatBarSearch?.[note.code]).find(Boolean);
  const searched = !whyNotSearched;
  if (mine === answer) return { mine, correct: true, searched, suspects: [], message: say.right[lang] };

  const suspects = problem.mistakes
    .filter((mistake) => searched && mistake.prints(rows) === mine)
    .map(({ code, message }) => ({ code, message: message[lang] }));
  const detail = whyNotSearched ?? (suspects.length > 0 ? say.suspects : say.noSuspect);
  return { mine, correct: false, searched, suspects, message: `${say.wrong[lang]} ${detail[lang]}` };
}
