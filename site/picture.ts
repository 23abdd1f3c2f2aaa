import type { Lang, ProblemName } from "@dice-and-lines/core";

/** What pictures/<problem>.ts exports. */
export interface Picture<Explanation = unknown> {
  /** A small figure for the statement. */
  figure(lang: Lang): Node[];
  working(explanation: Explanation, count: number, lang: Lang): Node[];
}

/** esbuild bundles every file that fits this pattern, so no list is kept. `import()` would fetch them. */
export function pictureOf(problem: ProblemName): Picture {
  return require(`./pictures/${problem}.ts`).picture;
}
