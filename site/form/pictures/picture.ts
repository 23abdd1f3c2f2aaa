// What the form needs to draw a problem.

import type { Lang } from "@dice-and-lines/core";

/** Which step or tower is shown. The picture writes it, and reads it when drawn again. */
export interface Choice {
  index?: number;
}

export interface View {
  /** How many rows the input has. The explanation may hold fewer. */
  count: number;
  choice: Choice;
  lang: Lang;
}

export interface Picture<Explanation> {
  /** A small figure for the statement. */
  figure(lang: Lang): Node[];
  explain(explanation: Explanation, view: View): Node[];
}
