import { problems } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";

/** The text of each element of a page that has a `data-label`. */
export type Labels = Record<string, Wording>;

const numbers = problems.map(({ number }) => number);

/** What the shared pieces of HTML need. A page adds its own labels, `tagline` among them. */
export const sharedLabels: Labels = {
  preview: { en: "Preview", ko: "미리보기" },
  formPage: { en: "Solve an input", ko: "정답과 풀이 보기" },
  judgePage: { en: "Judge my program", ko: "내 코드 반례 찾기" },
  problem: { en: "Problem", ko: "문제" },
  credit: {
    en: `Problems ${numbers.join(" and ")} of Baekjoon Online Judge, restated in our own words.`,
    ko: `문제 출처: Baekjoon Online Judge ${numbers.join("번, ")}번. 문제 설명은 직접 작성했습니다.`,
  },
  ...Object.fromEntries(problems.map(({ name, title }) => [`${name}.title`, title])),
};
