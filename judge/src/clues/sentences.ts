import type { Wording } from "@dice-and-lines/core/text";

export function joined(sentences: Wording[]): Wording {
  return { en: sentences.map(({ en }) => en).join(" "), ko: sentences.map(({ ko }) => ko).join(" ") };
}
