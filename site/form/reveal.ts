import { spanOfLine } from "@dice-and-lines/core/text";
import { byId } from "../shared/dom.ts";
import { currentLang } from "../shared/language.ts";
import { box } from "./draw.ts";
import { state } from "./state.ts";

/** Scrolls to the answer or the error, as far as that leaves the focus on the screen. */
export function revealOutcome(): void {
  const refusal = state.outcome?.replies[currentLang()].refusal;
  if (refusal) byId(refusal.field).focus();
  if (refusal?.line && !box.hidden) {
    const { from, to } = spanOfLine(box.value, refusal.line);
    box.setSelectionRange(from, to);
    box.scrollTop =
      (refusal.line - 0.5) * Number.parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
  }
  byId(refusal || state.fault ? "error" : "summary").scrollIntoView({ block: "nearest" });
  if (document.activeElement !== document.body) document.activeElement?.scrollIntoView({ block: "nearest" });
}
