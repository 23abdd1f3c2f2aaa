import type { Wording } from "@dice-and-lines/core/text";

export const say = {
  net: { en: "A die, unfolded. Opposite faces:", ko: "주사위 전개도. 마주 보는 면:" },
  choose: { en: "Choose one to see its tower.", ko: "하나를 고르면 그 탑을 보여 줍니다." },
  rule: {
    en: "A die's bottom matches the top of the die under it. Its top is the opposite face, and its largest side faces us.",
    ko: "각 주사위의 아랫면은 바로 아래 주사위의 윗면과 같고, 그 맞은편 면이 윗면이 됩니다. 옆면 중 가장 큰 수가 앞에 오도록 돌립니다.",
  },
} satisfies Record<string, Wording>;

export const towerTitle = (letter: string, total: number): Wording => ({
  en: `The tower with ${letter} at the bottom: total ${total}`,
  ko: `아랫면이 ${letter}일 때의 탑: 합 ${total}`,
});
