// The address, which always names what is shown. Its entry in the browser's history holds each problem's `link`.

import { problems } from "@dice-and-lines/core/problems";
import { problemInAddress, putProblemInAddress } from "../shared/problem-choice.ts";
import { fromFragment, type Shared } from "../shared/share-link.ts";
import { fromText } from "./input.ts";
import { shownDraft, state } from "./state.ts";
import { add, returnTo } from "./undo-history.ts";

const DEFAULT_PROBLEM = problems[0].name;

/** Makes the state follow the address, and says what kind of address it is. */
export function readAddress(): "plain" | "link" | "damaged-link" {
  const wasVisited = history.state !== null;
  if (wasVisited) returnToLinks(history.state);

  if (location.hash === "") {
    state.problem = problemInAddress() ?? DEFAULT_PROBLEM;
    return "plain";
  }
  const shared = sharedInAddress();
  if (!shared) {
    state.problem = problemInAddress() ?? state.problem;
    return "damaged-link";
  }
  state.problem = shared.problem;
  if (!wasVisited || !isShown(shared)) addDraftOf(shared);
  return "link";
}

/** Writes only what has changed, since browsers limit how often a page may. */
export function writeAddress(): void {
  if (!namesWhatIsShown()) putProblemInAddress(state.problem);
  const links = Object.fromEntries(problems.map(({ name }) => [name, shownDraft(name).link]));
  if (JSON.stringify(links) !== JSON.stringify(history.state)) history.replaceState(links, "");
}

/** Back and Forward lead to the newest draft on that side of a link, and never to an older one. */
function returnToLinks(links: Record<string, number>): void {
  for (const { name } of problems) {
    const returned = returnTo(state.histories[name], (draft) => draft.link === links[name]);
    if (returned) state.histories[name] = returned;
  }
}

function addDraftOf({ problem, input, mine }: Required<Shared>): void {
  const draft = { ...fromText(input), mine, link: Math.random() };
  state.histories[problem] = add(state.histories[problem], draft);
}

function namesWhatIsShown(): boolean {
  if (location.hash === "") return state.problem === (problemInAddress() ?? DEFAULT_PROBLEM);
  const shared = sharedInAddress();
  return shared !== undefined && isShown(shared);
}

function sharedInAddress(): Required<Shared> | undefined {
  return fromFragment(location.hash.slice(1));
}

function isShown({ problem, input, mine }: Shared): boolean {
  const draft = shownDraft();
  return problem === state.problem && input === draft.content && mine === draft.mine;
}
