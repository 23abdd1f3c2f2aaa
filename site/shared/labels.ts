import { problems } from "@dice-and-lines/core/problems";
import type { Wording } from "@dice-and-lines/core/text";

/** The text of each element of a page that has a `data-label`. */
export type Labels = Record<string, Wording>;

const numbers = problems.map(({ number }) => number);
const problemTitles: Labels = Object.fromEntries(problems.map(({ name, title }) => [`${name}.title`, title]));

/** A page adds its own labels, `title` and `tagline` among them. */
export const sharedLabels = {
  ...problemTitles,
  preview: { en: "Preview", ko: "미리보기" },
  formPage: { en: "Solve an input", ko: "정답과 풀이 보기" },
  judgePage: { en: "Judge my program", ko: "내 코드 반례 찾기" },
  problem: { en: "Problem", ko: "문제" },
  chooseFile: { en: "Open a file", ko: "파일 열기" },
  undo: { en: "Undo", ko: "되돌리기" },
  redo: { en: "Redo", ko: "되살리기" },
  copyInput: { en: "Copy input", ko: "입력 복사" },
  save: { en: "Save as a file", ko: "파일로 저장" },
  licences: { en: "Licences", ko: "라이선스" },
  credit: {
    en: `Problems ${numbers.join(" and ")} of Baekjoon Online Judge, restated in our own words. The server stores no input.`,
    ko: `문제 출처: Baekjoon Online Judge ${numbers.join("번, ")}번. 문제 설명은 직접 작성했습니다. 서버에는 입력을 저장하지 않습니다.`,
  },
};
