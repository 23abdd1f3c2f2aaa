// The page's one record of its state, in the tab's storage. Each text has its own key, so typing rewrites no other.

import { tabStorage } from "../shared/storage.ts";
import { fromText, MAX_KEPT_LENGTH } from "./input.ts";
import { shownDraft, state } from "./state.ts";
import type { Draft } from "./undo-history.ts";

/** A tab can outlive a deploy, so a change of format takes a new key and a migration. */
const RECORD_KEY = "form-2";
const keyOf = (id: number): string => `input-${id}`;

/** The ids of the inputs that the storage holds. */
export const keptIds = new Set<number>();

const allDrafts = (): Draft[] => Object.values(state.histories).flatMap(({ drafts }) => drafts);

export function writeRecord(): void {
  const { problem, histories } = state;
  const texts = textsThatFit();
  for (const id of keptIds) {
    if (!texts.has(id) && keptIds.delete(id)) tabStorage.set(keyOf(id), undefined);
  }
  const json = JSON.stringify({ problem, histories }, (key, value) => (key === "content" ? null : value));
  if (!tabStorage.set(RECORD_KEY, json)) {
    // An outdated record would be read back over newer work.
    tabStorage.set(RECORD_KEY, undefined);
    keptIds.clear();
    return;
  }
  for (const [id, text] of texts) {
    if (!keptIds.has(id) && tabStorage.set(keyOf(id), text)) keptIds.add(id);
  }
}

/** What is shown comes first, then the shortest, since those are what was typed. */
function textsThatFit(): Map<number, string> {
  const shortestFirst = (drafts: Draft[]): Draft[] => drafts.sort((a, b) => lengthOf(a) - lengthOf(b));
  const lengthOf = ({ content }: Draft): number => (content instanceof File ? content.size : content.length);
  const shown = Object.keys(state.histories).map((problem) => shownDraft(problem));
  const texts = new Map<number, string>();
  let room = MAX_KEPT_LENGTH;
  for (const { id, content } of [shown, allDrafts()].flatMap(shortestFirst)) {
    if (content instanceof File || content.length > room || texts.has(id)) continue;
    room -= content.length;
    texts.set(id, content);
  }
  return texts;
}

/** Another copy of the page in this tab may have written it. What did not fit may still be in this one's memory. */
export function readRecord(): void {
  const inMemory = new Map(allDrafts().map(({ id, content }) => [id, content]));
  const record: typeof state = JSON.parse(tabStorage.get(RECORD_KEY) ?? "null") ?? takeFirstFormat();
  keptIds.clear();
  state.problem = record.problem;
  for (const [problem, { drafts, at }] of Object.entries(record.histories)) {
    const filled = drafts.map((draft) => {
      const text = tabStorage.get(keyOf(draft.id));
      if (text !== undefined) keptIds.add(draft.id);
      const content = text ?? inMemory.get(draft.id);
      if (content !== undefined) return { ...draft, content };
      return { ...fromText(""), mine: draft.mine, link: draft.link, isLost: true };
    });
    const found = filled.filter(({ isLost }, index) => !isLost || index === at);
    state.histories[problem] = { drafts: found, at: found.indexOf(filled[at]) };
  }
}

/** The record of a tab that was opened on 0.2.0. Its texts have the same keys. */
function takeFirstFormat(): typeof state {
  type Old = Draft & { lineage: number };
  type List = [problem: string, { earlier: Old[]; shown: Old; later: Old[] }];
  const lists: List[] = JSON.parse(tabStorage.get("drafts-1") ?? "[]");
  tabStorage.set("drafts-1", undefined);
  const histories = lists.map(([problem, { earlier, shown, later }]) => {
    const drafts = [...earlier, shown, ...later].map((draft) => ({ ...draft, link: draft.lineage }));
    return [problem, { drafts, at: earlier.length }];
  });
  return { problem: state.problem, histories: Object.fromEntries(histories) };
}
