// What the reader says. A `quote` is a short piece of the input, already in quotation marks.

import { counted, grouped, type Wording } from "../language.ts";

export const onLine = (line: number): Wording => ({ en: `Line ${line}:`, ko: `${line}번째 줄:` });

export const tooLarge = (mebibytes: number): Wording => ({
  en: `The input is larger than ${mebibytes} MiB, the most that is read.`,
  ko: `입력이 ${mebibytes} MiB를 넘습니다. 그보다 큰 입력은 읽지 않습니다.`,
});

export const emptyInput: Wording = {
  en: "The input holds no numbers. Expected the count N, then N rows.",
  ko: "입력에 수가 없습니다. 개수 N과 그 아래 N개의 줄이 필요합니다.",
};

export const notANumber = (quote: string): Wording => ({
  en: `${quote} is not a whole number. Expected digits only, with a minus sign in front if negative.`,
  ko: `${quote}은(는) 정수가 아닙니다. 숫자만 쓰고, 음수라면 앞에 빼기 부호를 붙여 주세요.`,
});

export const badCount = (quote: string): Wording => ({
  en: `Found ${quote} where the count belongs. Expected one number, at least 1, on a line of its own above the rows.`,
  ko: `개수가 올 자리에 ${quote}이(가) 있습니다. 맨 위에 1 이상인 개수 하나만 있는 줄이 필요합니다.`,
});

export const wrongRowLength = (quote: string, found: number, columns: string[]): Wording => ({
  en: `Found ${counted(found, "number")} in ${quote}. Expected ${columns.length}: ${columns.join(" ")}.`,
  ko: `${quote}에 수가 ${grouped(found)}개 있습니다. 한 줄에 ${columns.length}개(${columns.join(" ")})가 필요합니다.`,
});

export const tooFewRows = (countQuote: string, found: number): Wording => ({
  en: `The count is ${countQuote}, but there ${found === 1 ? "is" : "are"} ${counted(found, "row")} under it. Add the missing rows or correct the count.`,
  ko: `개수는 ${countQuote}인데 그 아래에 줄이 ${grouped(found)}개뿐입니다. 빠진 줄을 넣거나 개수를 고쳐 주세요.`,
});

export const tooManyRows = (quote: string, count: number): Wording => ({
  en: `The count is ${grouped(count)}, but ${quote} is row ${grouped(count + 1)}. Remove the extra rows or correct the count.`,
  ko: `개수는 ${grouped(count)}인데 ${grouped(count + 1)}번째 항목인 ${quote}이(가) 더 있습니다. 남는 줄을 지우거나 개수를 고쳐 주세요.`,
});

export const oneLineMismatch = (countQuote: string, found: number, width: number): Wording => ({
  en: `The input is one line with the count ${countQuote} and ${counted(found, "number")} after it. Expected ${width} numbers for each row counted.`,
  ko: `한 줄짜리 입력에서 개수 ${countQuote} 뒤에 수가 ${grouped(found)}개 있습니다. 개수의 ${width}배만큼 필요합니다.`,
});

export const countAboveStatement = (count: number, maxCount: number): Wording => ({
  en: `The count is ${grouped(count)}, and the statement allows ${grouped(maxCount)} at most. Every row was used.`,
  ko: `개수가 ${grouped(count)}개로, 문제의 상한인 ${grouped(maxCount)}개를 넘습니다. 모든 줄을 그대로 계산했습니다.`,
});

export const commaHint: Wording = {
  en: "A comma was taken as a separator: write 1000, not 1,000.",
  ko: "쉼표는 구분자로 읽습니다. 1,000이 아니라 1000으로 써 주세요.",
};

export const skippedHint = (quote: string): Wording => ({
  en: `The line ${quote} was skipped because it holds words.`,
  ko: `${quote} 줄은 글자가 들어 있어 건너뛰었습니다.`,
});
