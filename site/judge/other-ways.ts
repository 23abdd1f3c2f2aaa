// Judging outside the browser: the command, and the zip of cases.

import { problemByName } from "@dice-and-lines/core/problems";
import { byId } from "../shared/dom.ts";
import { copy, saveFile } from "../shared/export.ts";
import type { SourceLanguage } from "./languages.ts";
import { cannotWork } from "./running/wording.ts";
import { work } from "./state.ts";
import { zipCases } from "./tasks.ts";
import { say, sayOf } from "./wording.ts";
import { onClick, write } from "./writing.ts";

let isZipping = false;

export function drawCommand({ operand }: SourceLanguage): void {
  byId("command").textContent =
    `node dice-and-lines.mjs judge ${problemByName[work.problem].number} ${operand}`;
  for (const id of ["command-copied", "zipping"]) write(id);
}

async function saveCases(): Promise<void> {
  if (isZipping) return;
  isZipping = true;
  const task = { problem: work.problem, withFullSize: byId<HTMLInputElement>("full-size").checked };
  const name = `${task.problem}-tests.zip`;
  try {
    write("zipping", sayOf.zipping(0));
    saveFile(name, await zipCases(task, (share) => write("zipping", sayOf.zipping(share))));
    write("zipping", sayOf.saved(name));
  } catch (error) {
    write("zipping", cannotWork(error));
  }
  isZipping = false;
}

onClick("copy-command", () => copy(String(byId("command").textContent), byId("command-copied"), say.copied));
onClick("save-cases", saveCases);
