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
  const { number } = problemByName[work.problem];
  byId("command").textContent = `node dice-and-lines.mjs judge ${number} ${operand}`;
  write("command-copied");
  write("zipping");
}

function copyCommand(): void {
  copy(String(byId("command").textContent), byId("command-copied"), say.copied);
}

/** The worker's last word on its progress may arrive after the zip. */
function showZipping(share: number): void {
  if (isZipping) write("zipping", sayOf.zipping(share));
}

async function saveCases(): Promise<void> {
  if (isZipping) return;
  isZipping = true;
  const { problem } = work;
  const withFullSize = byId<HTMLInputElement>("full-size").checked;
  const name = `${problem}-tests.zip`;
  showZipping(0);
  try {
    const zip = await inWorker((tasks) => tasks.zipCases(problem, withFullSize, proxy(showZipping)));
    saveFile(name, zip);
    write("zipping", sayOf.saved(name));
  } catch {
    write("zipping", cannotWork);
  }
  isZipping = false;
}

onClick("copy-command", copyCommand);
onClick("save-cases", saveCases);
