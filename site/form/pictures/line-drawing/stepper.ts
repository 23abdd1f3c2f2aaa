import type { Lang } from "@dice-and-lines/core";
import { button, html, setDisabled } from "../../../shared/dom.ts";
import { clamp } from "./scale.ts";
import { say } from "./wording.ts";

/** Previous, a slider and Next. `show` gets the step's index, at once and after each move. */
export function drawStepper(
  count: number,
  firstIndex: number,
  show: (index: number) => void,
  lang: Lang,
): Node {
  // The slider counts from 1, as the caption does, since a screen reader says its value.
  const slider = html("input", {
    id: "step",
    type: "range",
    min: 1,
    max: count,
    "aria-label": say.step[lang],
  });
  const previous = button(say.previous[lang], () => moveTo(slider.valueAsNumber - 1));
  const next = button(say.next[lang], () => moveTo(slider.valueAsNumber + 1));
  previous.id = "previous";
  next.id = "next";

  function moveTo(wanted: number): void {
    const number = clamp(wanted, 1, count);
    slider.valueAsNumber = number;
    setDisabled(previous, number === 1);
    setDisabled(next, number === count);
    show(number - 1);
  }
  slider.addEventListener("input", () => moveTo(slider.valueAsNumber));
  moveTo(firstIndex + 1);
  return html("div", { class: "row" }, previous, slider, next);
}
