import type { Lang } from "@dice-and-lines/core";
import { button, html } from "../../../shared/dom.ts";
import { say } from "./wording.ts";

/** Previous, a slider and Next. `show` gets the step, counted from 0, at once and after each move. */
export function drawStepper(max: number, first: number, show: (index: number) => void, lang: Lang): Node {
  const slider = html("input", { id: "step", type: "range", min: 1, max, "aria-label": say.step[lang] });
  const moveTo = (step: number): void => {
    slider.valueAsNumber = step;
    // Not `disabled`, which would take the keyboard's focus away.
    previous.setAttribute("aria-disabled", String(step <= 1));
    next.setAttribute("aria-disabled", String(step >= max));
    show(slider.valueAsNumber - 1);
  };
  const previous = button(say.previous[lang], () => moveTo(slider.valueAsNumber - 1));
  const next = button(say.next[lang], () => moveTo(slider.valueAsNumber + 1));
  [previous.id, next.id] = ["previous", "next"];
  slider.addEventListener("input", () => moveTo(slider.valueAsNumber));
  moveTo(first + 1);
  return html("div", { class: "row" }, previous, slider, next);
}
