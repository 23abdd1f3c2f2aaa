// The judge. Give it a problem and a way to run a program, and it gives a report.

export { casesFor, filesOf } from "./cases.ts";
export { type JudgeOptions, judge } from "./judge.ts";
export type { Cause } from "./judging.ts";
export { judgedProblems } from "./problems/index.ts";
export { MAX_OUTPUT, type Program, type Remark, type Run, type Runner, type RunRequest } from "./program.ts";
export { type Failure, MAX_SHOWN_ROWS, type Progress, type Report } from "./report.ts";
export { decodeSource } from "./source-text.ts";
export { endedWith, reportTerms, verdictNames } from "./wording.ts";
