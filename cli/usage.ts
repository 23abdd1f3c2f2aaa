import type { Lang } from "@dice-and-lines/core";
import type { Wording } from "@dice-and-lines/core/text";
import { IS_WINDOWS } from "./terminal.ts";

/** The command's exit statuses. */
export const EXIT = { fine: 0, failed: 1, cannotDo: 2 };

const KOREAN_ERRORS: Record<string, string | undefined> = {
  ENOENT: "그런 파일이나 폴더가 없습니다",
  EACCES: "권한이 없습니다",
  EISDIR: "파일이 아니라 폴더입니다",
  ENOSPC: "디스크가 가득 찼습니다",
};
/** Such as ko or ko_KR.UTF-8, but not kok, which is Konkani. */
const KOREAN_LOCALE = /^ko(?![a-z])/;

/** The command was asked for something that it cannot do. */
export class UsageError extends Error {
  constructor(readonly wording: Wording) {
    super(wording.en);
  }
}

/** For a file or folder that the system refused. */
export function refusal(what: Wording, error: unknown): UsageError {
  const { code = "", message, path } = error as NodeJS.ErrnoException;
  const meaning = KOREAN_ERRORS[code];
  const where = path && !what.ko.includes(path) ? ` (${path})` : "";
  const inKorean = meaning ? meaning + where : message;
  return new UsageError({ en: `${what.en}: ${message}`, ko: `${what.ko}: ${inKorean}` });
}

export function cannotRead(path: string, error: unknown): UsageError {
  return refusal({ en: `Cannot read ${path}`, ko: `${path} 파일을 읽을 수 없습니다` }, error);
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? "");
}

export function systemLang(): Lang {
  return KOREAN_LOCALE.test(systemLocale()) ? "ko" : "en";
}

function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const given = LC_ALL || LC_MESSAGES || LANG;
  if (given) return given;
  // Windows has no such variables, but Intl knows its settings. Even this, its quickest class, takes 10 ms to start.
  return IS_WINDOWS ? new Intl.PluralRules().resolvedOptions().locale : "";
}
