import { type Clue, joined } from "../cause.ts";
import { holdsAnswer, numbersIn, type Trial } from "../verdict.ts";

const ONLY_THE_NUMBER = {
  en: "The output must be one whole number alone: no prompt, no debug line, no “.0” and no exponent.",
  ko: "정수 하나만 출력해야 합니다. 안내 문구, 디버그 출력, “.0”, 지수 표기를 없애세요.",
};
const RIGHT = { en: "The right number is there.", ko: "정답은 출력에 들어 있습니다." };
const WRONG_TOO = {
  en: "Its answer is wrong as well: for some inputs, the right number is nowhere in the output.",
  ko: "답 자체도 틀립니다. 어떤 입력에서는 출력 어디에도 정답이 없습니다.",
};

export function extraOutput(smallest: Trial, seen: Trial[]): Clue | undefined {
  const { ending, output } = smallest.run;
  const isBare = /^(0|-?[1-9]\d*)$/.test(output.trim());
  if (ending !== "finished" || isBare || numbersIn(output).length === 0) return undefined;
  const isAlwaysThere = seen.every((trial) => trial.run.ending !== "finished" || holdsAnswer(trial));
  return { code: "extra-output", message: joined(ONLY_THE_NUMBER, isAlwaysThere ? RIGHT : WRONG_TOO) };
}
