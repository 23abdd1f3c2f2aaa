// Brings what came of solving onto the screen. The focus stays where it is, so a key pressed twice does the same twice.

import { byId } from "../shared/dom.ts";
import { faultyLine } from "./error.ts";
import { box } from "./fields.ts";
import { shownReply, state } from "./state.ts";

/** Scrolls to the answer or the error, as far as that leaves the focus on the screen. */
export function revealOutcome(): void {
  const hasError = shownReply()?.refusal || state.fault;
  if (hasError) {
    goToFaultyLine();
    scrollTo(byId("offers"));
    scrollTo(byId("error"));
  } else {
    scrollTo(byId("summary"));
  }
  if (document.activeElement !== document.body) scrollTo(document.activeElement);
}

function scrollTo(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function goToFaultyLine(): void {
  const line = faultyLine();
  if (!line) return;
  box.setSelectionRange(line.end, line.end);
  const lineHeight = Number.parseFloat(getComputedStyle(box).lineHeight);
  const middleOfLine = (line.linesAbove + 0.5) * lineHeight;
  box.scrollTop = middleOfLine - box.clientHeight / 2;
}
