// Finds a program's answer in what a student copied from a console.

import { quoted, type Wording } from "@dice-and-lines/core/text";
import { numbersIn } from "../verdict.ts";

export interface ConsoleReading {
  /** One number is the answer. Of several, the student must choose. */
  numbers: string[];
  notes: Wording[];
}

/** What shells and IDEs write: a path, a prompt, or a word about the run. An answer with no line end may touch it. */
const CONSOLES_OWN =
  /[a-z]:\\|(^|[\s"'.~])\/\w|\w@\S+.*[$%#]|^[$>] |\.exe\b|\b(exit(ed)?|process|press|restart|running|build|tasks?)\b|종료|아무 키|프로세스/i;
const CRASH =
  /Exception|Traceback|Segmentation fault|panicked|Fatal error|(code|value|returned|코드)[ :=]+-?[1-9]/;
const MAX_CHOICES = 8;

const say = {
  crashed: { en: "This looks like a crash, not an answer.", ko: "답이 아니라 런타임 에러로 보입니다." },
  none: { en: "There is no number here, apart from the input.", ko: "입력 말고는 수를 찾지 못했습니다." },
  took: (number: string): Wording => ({
    en: `${number} was taken as its answer.`,
    ko: `출력한 답을 ${number}(으)로 읽었습니다.`,
  }),
  extra: (text: string): Wording => ({
    en: `If the program itself printed ${quoted(text)}, remove that: the original judge fails anything but the number.`,
    ko: `${quoted(text)} 부분을 프로그램이 직접 출력했다면 지우세요. 정수 하나 외의 출력은 채점에서 오답이 됩니다.`,
  }),
};

export function readConsole(pasted: string, input: string): ConsoleReading {
  const plain = pasted.normalize("NFKC").replaceAll("−", "-");
  if (CRASH.test(plain)) return { numbers: [], notes: [say.crashed] };
  const lines = plain.split(/[\r\n]+/).map((line) => line.trim().replace(/\s+/g, " "));
  const own = withoutEcho(lines, input)
    .map((line) => (CONSOLES_OWN.test(line) ? (/^-?\d+(?=[^\d\s:.])/.exec(line)?.[0] ?? "") : line))
    .filter((line) => /[\p{L}\p{N}]/u.test(line));

  const alone = own.filter((line) => numbersIn(line)[0] === line);
  const numbers = [...new Set(alone.length > 0 ? alone : own.flatMap(numbersIn))].slice(-MAX_CHOICES);
  if (numbers.length === 0) return { numbers, notes: [say.none] };
  const extra = own.find((line, at) => at !== own.lastIndexOf(line) || line !== alone.at(-1));
  const taken = numbers.length === 1 ? [say.took(numbers[0])] : [];
  return { numbers, notes: extra ? [...taken, say.extra(extra)] : taken };
}

/** A console shows the input as it is typed, each line after whatever the program had printed by then. */
function withoutEcho(lines: string[], input: string): string[] {
  const [count, ...rows] = input.trim().split("\n");
  const before = (line: string, typed: string): string | undefined =>
    line.endsWith(typed) && !/[\d-]$/.test(line.slice(0, -typed.length))
      ? line.slice(0, -typed.length).trim()
      : undefined;
  const echoed = lines.map((line) => rows.map((row) => before(line, row)).find((rest) => rest !== undefined));
  const firstRow = echoed.findIndex((rest) => rest !== undefined);
  const countLine = lines
    .slice(0, Math.max(0, firstRow))
    .findLastIndex((line) => before(line, count) !== undefined);
  return lines.map((line, at) => (at === countLine ? before(line, count) : echoed[at]) ?? line);
}
