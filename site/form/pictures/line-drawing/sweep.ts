// The segments in order of start over a number line, with controls to step through them.

import type { Lang } from "@dice-and-lines/core";
import {
  effectsOf,
  runningTotals,
  type Step,
  shownOf,
  linesTerms as terms,
} from "@dice-and-lines/core/pages";
import { html, scroller, svg } from "../../../shared/dom.ts";
import type { Choice } from "../../picture.ts";
import { drawAxis, drawBar } from "./axis.ts";
import { type Scale, scaleFor } from "./scale.ts";
import { drawStepper } from "./stepper.ts";
import { explainStep, say, stepOf, totalAfter } from "./wording.ts";

/** As in the style sheet. */
const ROW_HEIGHT = 40;
const MARGIN = 10;

export function drawSweep(steps: Step[], count: number, choice: Choice, lang: Lang): Node[] {
  const scale = scaleFor(steps);
  const effects = effectsOf(steps);
  const totals = runningTotals(steps.map(({ added }) => added));

  const rows = steps.map((step, index) => {
    const running = html("span", { class: "running" }, ` · ${say.soFar[lang]} ${totals[index]}`);
    const verdict = html(
      "span",
      { class: "verdict" },
      `${terms[effects[index]][lang]} +${step.added}`,
      running,
    );
    return html(
      "div",
      {},
      html("div", { class: "words" }, html("span", {}, `[${step.start}, ${step.end}]`), verdict),
      svg(
        "svg",
        { height: 16 },
        ...drawAdded(scale, step),
        drawBar(scale, step.start, step.end, 6.5, 3, "segment"),
      ),
    );
  });
  const merged = svg("g");
  const mergedTotal = html("span", { class: "total" });
  const footer = html(
    "div",
    { class: "merged" },
    html("div", { class: "words" }, html("span", {}, say.merged[lang]), mergedTotal),
    svg("svg", { height: 44 }, merged, drawAxis(scale, 20)),
  );
  const sheet = html("div", {}, html("div", { class: "steps" }, ...rows), footer);
  sheet.style.minWidth = `${scale.width + 2 * MARGIN}px`;
  const box = scroller(terms.steps[lang], "lines sweep", sheet);
  const scrollToStep = followSteps(box, footer, scale, steps);
  const caption = html("p", { class: "caption", "aria-live": "polite" });

  const show = (current: number): void => {
    choice.index = current;
    for (const [index, row] of rows.entries()) {
      row.className = index > current ? "step ahead" : index === current ? "step current" : "step";
    }
    merged.replaceChildren(...steps.slice(0, current + 1).flatMap((step) => drawAdded(scale, step)));
    mergedTotal.textContent = totalAfter(totals[current], current + 1 === count)[lang];
    caption.replaceChildren(
      html("strong", {}, stepOf(current + 1, count)[lang]),
      ` ${explainStep(steps[current], effects[current])[lang]} (${mergedTotal.textContent})`,
    );
    scrollToStep(current);
  };
  const stepper = drawStepper(steps.length, choice.index ?? steps.length - 1, show, lang);
  // The box has no size to scroll in until it is on the page.
  new ResizeObserver(() => {
    box.style.setProperty("--visible-width", `${box.clientWidth}px`);
    scrollToStep(choice.index ?? 0);
  }).observe(box);

  const key = [
    say.sweepKey,
    ...(scale.isEven ? [] : [say.notToScale]),
    ...(scale.shortened.length > 0 ? [say.shortened] : []),
    shownOf(steps.length, count),
  ];
  return [
    html("p", { class: "quiet" }, key.map((sentence) => sentence[lang]).join(" ")),
    box,
    stepper,
    caption,
  ];
}

function drawAdded(scale: Scale, { end, added }: Step): SVGElement[] {
  return added > 0 ? [drawBar(scale, end - added, end, 1, 14, "added")] : [];
}

/** Scrolling down a wide picture also scrolls it sideways, so that its rows never look empty. Returns a way to go to a step. */
function followSteps(
  box: HTMLElement,
  footer: HTMLElement,
  scale: Scale,
  steps: Step[],
): (index: number) => void {
  const middle = (): number => (box.clientHeight - footer.offsetHeight) / 2;
  let followedTop = 0;
  const follow = (index: number): void => {
    followedTop = box.scrollTop;
    box.scrollLeft = (box.scrollWidth * scale.percent(steps[index].start)) / 100 - box.clientWidth / 2;
  };
  box.addEventListener("scroll", () => {
    if (box.scrollTop !== followedTop) follow(Math.floor((box.scrollTop + middle()) / ROW_HEIGHT));
  });
  return (index) => {
    box.scrollTop = (index + 0.5) * ROW_HEIGHT - middle();
    follow(index);
  };
}
