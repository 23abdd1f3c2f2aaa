import { FACE_LETTERS, FACES, type Rows, totalsOf } from "@dice-and-lines/core/problems";
import type { Clue } from "../../cause.ts";
import { answersIn, type Failed, type Step } from "../../experiments/experiment.ts";
import type { Trials } from "../../trials.ts";
import { isFault, isRight } from "../../verdict.ts";

/** The totals of a short tower lie so close together that any wrong number may be one of them. */
const MIN_TELLING_DICE = 100;
/** Each die is written in several ways, and each way takes a run. */
const MAX_SWAPPED_DICE = 13;
/** The faces that change places. Opposite faces stay opposite, so the answer stays the same. */
const SWAPS = [["AF"], ["BD"], ["CE"], ["AB", "FD"], ["AC", "FE"], ["BC", "DE"]];

function otherBottom(evidence: Failed): Clue | undefined {
  const towers = answersIn(evidence).map((answer) => ({ ...answer, totals: totalsOf(answer.rows) }));
  if (!towers.some(({ rows }) => rows.length >= MIN_TELLING_DICE * FACES)) return undefined;
  if (!towers.every(({ printed, totals }) => totals.includes(printed))) return undefined;

  // A bottom was tried only if it never beats the output. The rest are named if skipping them explains every run.
  const namings = [
    (face: number) => FACE_LETTERS[face],
    (face: number, number: number[]) => String(number[face]),
  ];
  const [skipped] = namings.flatMap((nameOf) => {
    const named = towers.map(({ rows, printed, totals }) =>
      totals.map((total, face) => ({
        name: nameOf(face, [...rows.subarray(0, FACES)]),
        gain: total - printed,
      })),
    );
    const better = new Set(named.flat().flatMap(({ name, gain }) => (gain > 0 ? [name] : [])));
    const explainsAll = named.every((faces) =>
      faces.some(({ name, gain }) => gain === 0 && !better.has(name)),
    );
    return explainsAll ? [[...better].sort().join(", ")] : [];
  });
  return {
    code: "other-bottom",
    message: {
      en: `The output is the total for a bottom of the first die that is not the best. ${skipped ? `It never prints the total for these bottoms: ${skipped}.` : "Each of the six needs a fresh start, and the largest total counts."}`,
      ko: `출력한 값은 첫 주사위의 아랫면을 최선이 아닌 면으로 골랐을 때의 합입니다. ${skipped ? `아랫면이 ${skipped}일 때의 합은 출력하지 않습니다.` : "여섯 면마다 처음부터 다시 계산하고 가장 큰 합을 골라야 합니다."}`,
    },
  };
}

/** The first die that makes the program right when it is written with these faces swapped. */
async function dieThatMends(trials: Trials, dice: Rows, pairs: string[]): Promise<number | undefined> {
  for (let die = 0; die < dice.length / FACES; die++) {
    const rows = dice.slice();
    for (const pair of pairs) {
      const [one, other] = [...pair].map((letter) => die * FACES + FACE_LETTERS.indexOf(letter));
      [rows[one], rows[other]] = [rows[other], rows[one]];
    }
    if (isRight(await trials.run(rows, { seconds: trials.briefSeconds }))) return die + 1;
  }
  return undefined;
}

/** One run is proof here: a right program cannot tell the rewritten input from the failing one. */
async function unevenFaces({ trials, first, smallest }: Failed): Promise<Clue | undefined> {
  if (first.count > MAX_SWAPPED_DICE || !isFault(smallest)) return undefined;
  for (const pairs of SWAPS) {
    const die = await dieThatMends(trials, smallest.rows, pairs);
    if (!die || (first !== smallest && !(await dieThatMends(trials, first.rows, pairs)))) continue;
    const swap = pairs.map(([one, other]) => `${one}↔${other}`).join(", ");
    const message = {
      en: `It is right when faces of die ${die} change places (${swap}), though the answer is the same. So it does not treat these faces alike: check the code for each, the table of opposites, and where loops over the faces begin and end.`,
      ko: `${die}번째 주사위의 면을 맞바꾸면(${swap}) 정답은 그대로인데 프로그램이 맞는 답을 냅니다. 이 면들을 서로 다르게 처리하고 있다는 뜻이니 면별 분기, 마주 보는 면의 대응, 면을 도는 반복문의 범위를 확인하세요.`,
    };
    return { code: "uneven-faces", message };
  }
  return undefined;
}

export const experiments: Step[] = [
  ["wrong", otherBottom, "stop"],
  ["unexplained", unevenFaces, "stop"],
];
