import type { Lang } from "@dice-and-lines/core";
import type { Rows } from "@dice-and-lines/core/problems";

/** Which step or tower is shown. The picture writes it, and reads it when drawn again. */
export type Choice = { index?: number };

export interface Picture<Explanation> {
  /** A small figure for the statement. */
  figure(lang: Lang): Node[];
  explain(explanation: Explanation, view: { count: number; rows?: Rows; choice: Choice; lang: Lang }): Node[];
}
