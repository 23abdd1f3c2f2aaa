// Connects the judge page's controls to what they do.

import "./style.css";
import { byId, onClick } from "../shared/dom.ts";
import { setUpLanguage } from "../shared/language.ts";
import { onProblemChosen, putProblemInAddress } from "../shared/problem-choice.ts";
import { drawHand, startByHand } from "./by-hand.ts";
import { drawProgram, drawProgress } from "./draw.ts";
import { replaceProgram, restoreEditor } from "./editor.ts";
import { WRONG_EXAMPLES } from "./examples.ts";
import { judgeProgram, stop } from "./judging.ts";
import { listenForPrograms } from "./opening.ts";
import { drawOwnInput, runOnOwnInput } from "./own-input.ts";
import { drawReport } from "./report.ts";
import { drawers, keep, keepOutcome, outcome, readRecord, show, work } from "./state.ts";
import { labels } from "./wording.ts";

function restore(): void {
  readRecord();
  restoreEditor();
  keep({});
}

listenForPrograms();
onProblemChosen((problem) => {
  stop();
  show({ ownRun: undefined });
  keep({ problem });
  putProblemInAddress(problem);
});
byId("language").addEventListener("change", () => {
  keep({ chosenLanguage: byId<HTMLSelectElement>("language").value });
  stop();
  if (!outcome()?.hand) keepOutcome(undefined);
});
onClick("judge", judgeProgram);
onClick("by-hand", () => {
  stop();
  startByHand();
});
onClick("own-run", runOnOwnInput);
onClick("stop", () => stop());
onClick("example", () => {
  replaceProgram(WRONG_EXAMPLES[work.problem]);
  byId("judge").focus();
  judgeProgram();
});
document.addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, repeat, target } = event;
  const isOthers = target instanceof HTMLAnchorElement || target === byId("hand-output");
  if (key !== "Enter" || !(ctrlKey || metaKey) || repeat || isOthers) return;
  event.preventDefault();
  if (byId("own").contains(target as Node)) runOnOwnInput();
  else judgeProgram();
});
// The browser may keep this page in memory for Back, while another copy of it changes the record.
addEventListener("pagehide", () => stop("interrupted"));
addEventListener("pageshow", ({ persisted }) => persisted && restore());

setUpLanguage(labels, show);
drawers.push(drawProgram, drawProgress, drawReport, drawHand, drawOwnInput);
restore();
