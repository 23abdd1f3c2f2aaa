// Brings what came of solving onto the screen. The focus stays where it is, so a key pressed twice does the same twice.

import { byId } from "../shared/dom.ts";
import { faultyLine } from "./error.ts";
import { box } from "./fields.ts";
import { shownReply, state } from "./state.ts";

/** Scrolls to the answer or the error. For a keyboard, only as far as that leaves the focus on the screen. */
export function revealOutcome(): void {
  bringIntoView(document.querySelector(":focus"));
  const hasError = shownReply()?.refusal || state.fault;
  if (hasError) {
    goToFaultyLine();
    bringIntoView(byId("offers"));
    bringIntoView(byId("error"));
  } else {
    bringIntoView(byId("summary"));
  }
  bringIntoView(document.querySelector(":focus-visible"));
}

function bringIntoView(element: Element | null): void {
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
