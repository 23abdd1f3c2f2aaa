// The address, which always names what is shown. Its entry in the browser's history holds each problem's `link`.

import { problems } from "@dice-and-lines/core/problems";
import { problemInAddress, putProblemInAddress } from "../shared/problem-choice.ts";
import { fromFragment, type Shared } from "../shared/share-link.ts";
import { fromText } from "./input.ts";
import { shownDraft, state } from "./state.ts";
import { add, returnTo } from "./undo-history.ts";

function isShown({ problem, input, mine }: Shared): boolean {
  return problem === state.problem && input === shownDraft().content && mine === shownDraft().mine;
}

/** Back and Forward lead to the newest draft on that side of a link, and never to an older one. */
export function readAddress(): "plain" | "link" | "damaged" {
  const { histories } = state;
  for (const { name } of problems) {
    histories[name] =
      returnTo(histories[name], ({ link }) => link === history.state?.[name]) ?? histories[name];
  }
  const shared = fromFragment(location.hash.slice(1));
  const isDamaged = location.hash !== "" && !shared;
  state.problem = shared?.problem ?? problemInAddress() ?? (isDamaged ? state.problem : problems[0].name);
  if (shared && !(history.state && isShown(shared))) {
    const draft = { ...fromText(shared.input), mine: shared.mine, link: Math.random() };
    histories[shared.problem] = add(histories[shared.problem], draft);
  }
  return shared ? "link" : isDamaged ? "damaged" : "plain";
}

/** Writes only what has changed, since browsers limit how often a page may. */
export function writeAddress(): void {
  const shared = fromFragment(location.hash.slice(1));
  const named = problemInAddress() ?? problems[0].name;
  const isRight = location.hash ? shared && isShown(shared) : named === state.problem;
  if (!isRight) putProblemInAddress(state.problem);
  const links = Object.fromEntries(problems.map(({ name }) => [name, shownDraft(name).link]));
  if (JSON.stringify(links) !== JSON.stringify(history.state)) history.replaceState(links, "");
}
