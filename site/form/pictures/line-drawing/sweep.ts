// The segments in order of start over a number line, with controls to step through them.

import type { Lang } from "@dice-and-lines/core";
import { effectsOf, type Step, shownOf, sum, linesTerms as terms } from "@dice-and-lines/core/pages";
import { html, svg } from "../../../shared/dom.ts";
import type { Choice } from "../picture.ts";
import { drawAxis, drawBar } from "./axis.ts";
import { scaleFor } from "./scale.ts";
import { drawStepper } from "./stepper.ts";
import { explainStep, say, stepOf, totalAfter } from "./wording.ts";

/** So few fit a phone both ways, with their controls, so nothing has to scroll. */
export const STEPS_IN_VIEW = 8;

export function drawSweep(steps: Step[], count: number, choice: Choice, lang: Lang): Node[] {
  const effects = effectsOf(steps);
  const picture = html("div", { class: "lines sweep panel" });
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const key = html("p", { class: "quiet" });

  const show = (current: number): void => {
    choice.index = current;
    const first = Math.max(0, Math.min(current - (current % STEPS_IN_VIEW), steps.length - STEPS_IN_VIEW));
    const inView = steps.slice(first, first + STEPS_IN_VIEW);
    const carried = drawnBefore(inView, steps.slice(0, first));
    const scale = scaleFor([...carried, ...inView.map(({ start, end }) => [start, end])]);
    const highlight = (span: number[]): SVGElement => drawBar(scale, span, 1, 14, "added");

    const rows = inView.map(({ start, end, added }, row) => {
      const index = first + row;
      const bars = [...addedBy(steps[index]).map(highlight), drawBar(scale, [start, end], 6.5, 3, "segment")];
      const kind = index > current ? "ahead" : index === current ? "current" : "done";
      return drawRow(kind, `[${start}, ${end}]`, `${terms[effects[index]][lang]} +${added}`, 18, bars);
    });
    const total = sum(steps.slice(0, current + 1).map(({ added }) => added));
    const soFar = totalAfter(total, current + 1 === count)[lang];
    const merged = [...carried, ...steps.slice(first, current + 1).flatMap(addedBy)].map(highlight);
    picture.replaceChildren(
      ...rows,
      drawRow("merged", say.merged[lang], soFar, 44, [...merged, drawAxis(scale, 20)]),
    );
    caption.replaceChildren(
      html("strong", {}, stepOf(current + 1, count)[lang]),
      ` ${explainStep(steps[current], effects[current])[lang]} (${soFar})`,
    );
    const sentences = [
      say.sweepKey,
      ...(steps.length > STEPS_IN_VIEW ? [say.inView] : []),
      ...(scale.isEven ? [] : [say.notToScale]),
      ...(scale.shortened.length > 0 ? [say.shortened] : []),
      shownOf(steps.length, count, terms.segments),
    ];
    key.textContent = sentences.map((sentence) => sentence[lang]).join(" ");
  };
  return [picture, drawStepper(steps.length, choice.index ?? steps.length - 1, show, lang), caption, key];
}

function drawRow(kind: string, title: string, effect: string, height: number, marks: Node[]): Node {
  const words = html("p", {}, html("span", {}, title), html("span", { class: "effect" }, effect));
  return html("div", { class: kind }, words, svg("svg", { height }, ...marks));
}

function addedBy({ end, added }: Step): number[][] {
  return added > 0 ? [[end - added, end]] : [];
}

/** The part of the view that earlier steps drew. They start no later, so it is at most one stretch. */
function drawnBefore(inView: Step[], earlier: Step[]): number[][] {
  const reachOf = (some: Step[]): number => Math.max(...some.map(({ end }) => end));
  const reach = Math.min(reachOf(earlier), reachOf(inView));
  return reach > inView[0].start ? [[inView[0].start, reach]] : [];
}
