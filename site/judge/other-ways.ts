// Judging outside the browser: the command, and the zip of cases.

import { problemByName } from "@dice-and-lines/core/problems";
import { proxy } from "comlink";
import { byId, onClick } from "../shared/dom.ts";
import { copy, saveFile } from "../shared/export.ts";
import type { SourceLanguage } from "./languages.ts";
import { cannotWork } from "./running/wording.ts";
import { work } from "./state.ts";
import { inWorker } from "./tasks.ts";
import { say, sayOf } from "./wording.ts";
import { write } from "./writing.ts";

let isZipping = false;

export function drawCommand({ operand }: SourceLanguage): void {
  byId("command").textContent =
    `node dice-and-lines.mjs judge ${problemByName[work.problem].number} ${operand}`;
  for (const id of ["command-copied", "zipping"]) write(id);
}

async function saveCases(): Promise<void> {
  if (isZipping) return;
  isZipping = true;
  const [problem, withFullSize] = [work.problem, byId<HTMLInputElement>("full-size").checked];
  const name = `${problem}-tests.zip`;
  const onShare = proxy((share: number) => isZipping && write("zipping", sayOf.zipping(share)));
  try {
    onShare(0);
    saveFile(name, await inWorker((tasks) => tasks.zipCases(problem, withFullSize, onShare)));
    write("zipping", sayOf.saved(name));
  } catch (error) {
    write("zipping", cannotWork(error));
  }
  isZipping = false;
}

onClick("copy-command", () => copy(String(byId("command").textContent), byId("command-copied"), say.copied));
onClick("save-cases", saveCases);
