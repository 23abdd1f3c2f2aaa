// The choice of problem: its radio buttons (problems.html), and `?problem=` in the address.

import type { ProblemName } from "@dice-and-lines/core";
import { findProblem } from "@dice-and-lines/core/problems";
import { byId } from "./dom.ts";

/** A chat program may attach the punctuation that follows a link. */
const TRAILING_PUNCTUATION = /[^a-z\d]+$/;

export function problemInAddress(): ProblemName | undefined {
  const given = new URLSearchParams(location.search).get("problem") ?? "";
  return findProblem(given.toLowerCase().replace(TRAILING_PUNCTUATION, ""))?.name;
}

/** Also takes any fragment out of the address. */
export function putProblemInAddress(problem: ProblemName): void {
  history.replaceState(history.state, "", `?problem=${problem}`);
}

export function onProblemChosen(choose: (problem: ProblemName) => void): void {
  byId("problems").addEventListener("change", ({ target }) => {
    const problem = findProblem((target as HTMLInputElement).value);
    if (problem) choose(problem.name);
  });
}

/** Checks its button, puts it in the navigation, and hides each element whose `data-problem` names another. */
export function showProblem(problem: ProblemName): void {
  for (const radio of byId("problems").querySelectorAll("input")) radio.checked = radio.value === problem;
  byId<HTMLAnchorElement>("to-form").href = `./?problem=${problem}`;
  byId<HTMLAnchorElement>("to-judge").href = `judge?problem=${problem}`;
  for (const element of document.querySelectorAll<HTMLElement>("[data-problem]")) {
    element.hidden = element.dataset.problem !== problem;
  }
}
