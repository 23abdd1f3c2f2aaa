// What the reader says. A `quote` is a short piece of the input, already in quotation marks.

import type { FoundInput } from "../input-error.ts";
import { counted, grouped, type Wording } from "../language.ts";

export const onLine = (line: number): Wording => ({ en: `Line ${line}:`, ko: `${line}행:` });

export const tooLarge = (mebibytes: number): Wording => ({
  en: `The input is larger than ${mebibytes} MiB, the most that is read.`,
  ko: `입력이 ${mebibytes} MiB를 넘습니다. 그보다 큰 입력은 읽지 않습니다.`,
});

export const tooLargeToTidy = (characters: number, words: number): Wording => ({
  en: `Above ${grouped(characters)} characters or ${grouped(words)} words and numbers, an input must be just a count and that many rows of plain numbers. This one is not.`,
  ko: `${grouped(characters)}자를 넘거나 단어와 수가 ${grouped(words)}개를 넘는 입력에는 개수와 그 개수만큼의 줄만 있어야 합니다. 개수가 맞는지, 수가 아닌 것이 섞여 있지 않은지 확인해 주세요.`,
});

export const emptyInput: Wording = {
  en: "The input holds no numbers. Expected the count N, then N rows.",
  ko: "입력에 수가 없습니다. 개수 N과 그 아래 N개의 줄이 필요합니다.",
};

export const notANumber = (quote: string): Wording => ({
  en: `${quote} is not a whole number. Expected digits only, with a minus sign in front if negative.`,
  ko: `${quote} 부분이 정수가 아닙니다. 숫자만 쓰고, 음수라면 앞에 빼기 부호를 붙여 주세요.`,
});

export const badCount = (quote: string): Wording => ({
  en: `Found ${quote} where the count belongs. Expected one number, at least 1, on a line of its own above the rows.`,
  ko: `${quote} 부분은 개수로 읽을 수 없습니다. 맨 위에 1 이상인 개수 하나만 있는 줄이 필요합니다.`,
});

export const secondInput: Wording = {
  en: "A second input starts here, and only one can be answered.",
  ko: "여기서 두 번째 입력이 시작됩니다. 입력은 한 번에 하나만 풀 수 있습니다.",
};

export const leftOut = (quote: string): Wording => ({
  en: `${quote} could be a part of the input, but it stands outside the count and its rows. Remove it, or make it a row and correct the count.`,
  ko: `${quote} 부분이 입력의 일부인지 알 수 없습니다. 입력이 아니라면 지우고, 입력이라면 수만 남겨 다른 줄과 함께 두고 개수를 맞춰 주세요.`,
});

function lineRangeOf({ firstLine, lastLine }: FoundInput): Wording {
  if (firstLine === lastLine) return { en: `line ${firstLine}`, ko: `${firstLine}행` };
  return { en: `lines ${firstLine} to ${lastLine}`, ko: `${firstLine}~${lastLine}행` };
}

export function wholeInputsAt(inputs: FoundInput[]): Wording {
  const places = inputs.map(lineRangeOf);
  return {
    en: `There is a whole input on ${places.map((place) => place.en).join(", and one on ")}.`,
    ko: `온전한 입력은 ${places.map((place) => place.ko).join(", ")}에 있습니다.`,
  };
}

export const wrongRowLength = (quote: string, found: number, columns: string[]): Wording => ({
  en: `Found ${counted(found, "number")} in ${quote}. Expected ${columns.length}: ${columns.join(" ")}.`,
  ko: `${quote}에 수가 ${grouped(found)}개 있습니다. 한 줄에 ${columns.length}개(${columns.join(" ")})가 필요합니다.`,
});

export const noNumber = (quote: string): Wording => ({
  en: `${quote} holds no number, and without it the input has fewer rows than its count.`,
  ko: `${quote} 줄에 수가 없습니다. 이 줄을 빼면 줄 수가 개수보다 적습니다.`,
});

export const tooFewRows = (countQuote: string, found: number): Wording => ({
  en: `The count is ${countQuote}, but there ${found === 1 ? "is" : "are"} ${counted(found, "row")} under it. Add the missing rows or correct the count.`,
  ko: `개수는 ${countQuote}인데 그 아래에 ${found === 0 ? "아무 줄도 없습니다" : `${grouped(found)}줄만 있습니다`}. 빠진 줄을 넣거나 개수를 고쳐 주세요.`,
});

export const tooManyRows = (quote: string, count: number): Wording => ({
  en: `The count is ${grouped(count)}, but ${quote} is row ${grouped(count + 1)}. Remove the extra rows or correct the count.`,
  ko: `개수는 ${grouped(count)}인데 ${quote} 줄이 더 있습니다. 남는 줄을 지우거나 개수를 고쳐 주세요.`,
});

export const oneLineMismatch = (countQuote: string, found: number, width: number): Wording => ({
  en: `The input is one line with the count ${countQuote} and ${counted(found, "number")} after it. Expected ${width} numbers for each row counted.`,
  ko: `한 줄짜리 입력에서 개수 ${countQuote} 뒤에 수가 ${grouped(found)}개 있습니다. 개수의 ${width}배만큼 필요합니다.`,
});

export const countAboveStatement = (count: number, maxCount: number): Wording => ({
  en: `The count is ${grouped(count)}, and the statement allows ${grouped(maxCount)} at most. Every row was used.`,
  ko: `개수가 ${grouped(count)}개로, 문제의 상한인 ${grouped(maxCount)}개를 넘습니다. 모든 줄을 그대로 계산했습니다.`,
});

export const textAfterRows = (quote: string): Wording => ({
  en: `The counted rows end above ${quote}. That line and all that follows were not read.`,
  ko: `개수만큼의 줄을 다 읽었으므로 ${quote} 줄부터는 읽지 않았습니다.`,
});

export const commaHint: Wording = {
  en: "A comma before three digits may be a thousands mark or a separator. Write 1500 for one number, or 1 500 for two.",
  ko: "세 자리 숫자 앞의 쉼표는 천 단위 표시일 수도, 구분자일 수도 있습니다. 수 하나라면 1500, 둘이라면 1 500처럼 써 주세요.",
};

export const labelHint = (quote: string): Wording => ({
  en: `The count was read from ${quote}.`,
  ko: `개수는 ${quote}에서 읽었습니다.`,
});

export const answerHint: Wording = {
  en: "If this is the expected output, remove it: it is not a part of the input.",
  ko: "예제 출력을 함께 복사했다면 그 줄은 지워 주세요.",
};

export const otherProblemHint = ({ title, number }: { title: Wording; number: number }): Wording => ({
  en: `Is this an input for the other problem, ${title.en} (${number})?`,
  ko: `다른 문제인 ‘${title.ko}’(${number}번)의 입력이 아닌지 확인해 주세요.`,
});

export const nulHint: Wording = {
  en: "The input has NUL bytes: it may be UTF-16 without a byte-order mark, or a file that is not text. Save it as UTF-8 text.",
  ko: "입력에 NUL 바이트가 있습니다. BOM 없는 UTF-16이거나 텍스트 파일이 아닐 수 있으니 UTF-8 텍스트로 저장해 주세요.",
};
