// The time and memory that the original judge gives each language.

import type { Problem } from "./problem.ts";

export const LANGUAGE_NAMES = {
  c: "C",
  cpp: "C++",
  java: "Java",
  python: "Python",
  javascript: "JavaScript",
};
export type Language = keyof typeof LANGUAGE_NAMES;

export interface Allowance {
  seconds: number;
  megabytes: number;
  /** The runtime keeps spare memory, so `megabytes` limits its heap and not its peak. */
  limitsHeap: boolean;
}

export function allowancesOf(problem: Problem): Record<Language, Allowance> {
  const { seconds, megabytes } = problem.limits;
  const native = { seconds, megabytes, limitsHeap: false };
  return {
    c: native,
    cpp: native,
    java: { seconds: seconds * 2 + 1, megabytes: megabytes * 2 + 16, limitsHeap: true },
    python: { seconds: seconds * 3 + 2, megabytes: megabytes * 2 + 32, limitsHeap: false },
    javascript: { seconds: seconds * 3 + 2, megabytes: megabytes * 2, limitsHeap: true },
  };
}

/** PyPy3 gets the time of Python, and more memory. */
export function allowanceOfPyPy(problem: Problem): Allowance {
  return { ...allowancesOf(problem).python, megabytes: problem.limits.megabytes * 2 + 128 };
}
