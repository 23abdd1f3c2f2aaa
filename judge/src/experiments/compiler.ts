// What the compiler can tell: its warnings, and where a checked build stops.

import { countOf, encodeInput } from "@dice-and-lines/core/problems";
import type { Clue } from "../cause.ts";
import type { Evidence, Failed } from "./experiment.ts";

const MAX_WARNINGS = 3;

export async function warnings({ program }: Failed): Promise<Clue[]> {
  const remarks = (await program.warnings?.()) ?? [];
  return remarks.slice(0, MAX_WARNINGS).map(({ text, line }) => ({
    code: "warning",
    line,
    message: { en: `The compiler warns: ${text}`, ko: `컴파일러 경고: ${text}` },
  }));
}

/** After a pass it is run at full size, since an array that is one too short may hold the right numbers by luck. */
export async function checkedBuild(evidence: Evidence): Promise<Clue | undefined> {
  const { problem, program, trials, cases, smallest } = evidence;
  if (!program.runChecked) return undefined;
  const rows = smallest?.rows ?? (cases.find(({ isFullSize }) => isFullSize) ?? cases[0]).makeRows();
  const request = trials.requestFor(countOf(problem, rows));
  const remark = await program.runChecked(encodeInput(problem, rows), request);
  if (!remark) return undefined;
  const message = {
    en: `A checked build stops on an allowed input, so the result may differ from machine to machine: ${remark.text}`,
    ko: `검사용 빌드가 조건에 맞는 입력에서 멈춥니다. 컴퓨터에 따라 결과가 달라질 수 있습니다: ${remark.text}`,
  };
  return { code: "undefined-behaviour", line: remark.line, message };
}
