// What the compiler can tell: its warnings, and where a checked build stops.

import { countOf, encodeInput, type Rows } from "@dice-and-lines/core/problems";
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

async function checkedOn(
  { problem, program, trials }: Evidence,
  makeRows: () => Rows,
): Promise<Clue | undefined> {
  if (!program.runChecked) return undefined;
  const rows = makeRows();
  const remark = await program.runChecked(
    encodeInput(problem, rows),
    trials.requestFor(countOf(problem, rows)),
  );
  if (!remark) return undefined;
  const message = {
    en: `A checked build stops on an allowed input, so the result may differ from machine to machine: ${remark.text}`,
    ko: `검사용 빌드가 조건에 맞는 입력에서 멈춥니다. 컴퓨터에 따라 결과가 달라질 수 있습니다: ${remark.text}`,
  };
  return { code: "undefined-behaviour", line: remark.line, message };
}

export function checkedOnFailure(evidence: Failed): Promise<Clue | undefined> {
  return checkedOn(evidence, () => evidence.smallest.rows);
}

/** An array that is one too short may well hold the right numbers, by luck. */
export function checkedAtFullSize(evidence: Evidence): Promise<Clue | undefined> {
  const { cases } = evidence;
  return checkedOn(evidence, (cases.find(({ isFullSize }) => isFullSize) ?? cases[0]).makeRows);
}
