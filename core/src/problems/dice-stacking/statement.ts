import { grouped } from "../../language.ts";
import type { Statement } from "../../problem.ts";

export const MAX_DICE = 10_000;

export const statement: Statement = {
  title: { en: "Dice stacking", ko: "주사위 쌓기" },
  task: {
    en: "Stack the dice in the order given. Where two dice touch, both faces must show the same number. The first die may lie any way, and every die may be turned about the vertical axis. Make one side of the tower add up to as much as possible.",
    ko: "주사위를 주어진 순서대로 위로 쌓습니다. 두 주사위가 맞닿는 면에는 같은 수가 있어야 합니다. 첫 주사위는 어느 면을 바닥에 두어도 되고, 각 주사위는 위아래를 그대로 둔 채 돌릴 수 있습니다. 탑의 한쪽 옆면의 합을 최대로 만들어 보세요.",
  },
  input: {
    en: `N (1 to ${grouped(MAX_DICE)}), then N rows A B C D E F, each holding 1 to 6 once. A is opposite F, B is opposite D, and C is opposite E. Opposite faces need not add up to 7.`,
    ko: `첫 줄에 N(1 이상 ${grouped(MAX_DICE)} 이하), 다음 N개의 줄에 1부터 6까지가 한 번씩 나오는 A B C D E F. A는 F와, B는 D와, C는 E와 마주 봅니다. 마주 보는 면의 합이 7이 아닐 수도 있습니다.`,
  },
  output: { en: "The largest sum of one side.", ko: "한 옆면의 합의 최댓값." },
};
