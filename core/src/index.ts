// The public library. It must not import zod or the handler.

export type { Check } from "./check.ts";
export { InputError } from "./input-error.ts";
export type { Lang } from "./language.ts";
export type { ExplanationOf, ProblemName } from "./problems/index.ts";
export type { Note } from "./reading/read.ts";
export { type Options, type Result, solve } from "./solve.ts";
