// A tab can outlive a deploy. These are what earlier releases left in its storage.

import { expect, test } from "vitest";
import { LINES_SAMPLE } from "../../support/inputs.ts";
import { openPage } from "../support/browser.ts";

// In both, a die and My answer were typed. Then two line drawing inputs were, and the sample was undone.
const TEXTS = {
  "input-0.1": "1\n6 1 2 3 4 5",
  "input-0.2": "replaced",
  "input-0.3": "1\n1 8",
  "input-0.4": LINES_SAMPLE,
};

const firstDraft = (id, mine = "") => ({
  id,
  lineage: 0,
  mine,
  isBuiltIn: false,
  isLost: false,
  isTyped: true,
});
const FROM_0_2_0 = {
  "drafts-1": JSON.stringify([
    ["dice-stacking", { earlier: [], shown: firstDraft(0.1, "4"), later: [] }],
    [
      "line-drawing",
      { earlier: [firstDraft(0.2)], shown: firstDraft(0.3), later: [{ id: 0.4, lineage: 0, mine: "" }] },
    ],
  ]),
  "last-problem": "line-drawing",
};

const secondDraft = (id, fields) => ({ mine: "", link: 0, id, content: null, ...fields });
const FROM_0_3_0 = {
  "form-2": JSON.stringify({
    problem: "line-drawing",
    histories: {
      "dice-stacking": { drafts: [secondDraft(0.1, { mine: "4", isAnswered: true })], at: 0 },
      "line-drawing": {
        drafts: [
          secondDraft(0.2, { isInterim: false }),
          secondDraft(0.3, { isInterim: false }),
          secondDraft(0.4, { isAnswered: true }),
        ],
        at: 1,
      },
    },
  }),
};

test.each([
  ["0.2.0", FROM_0_2_0],
  ["0.3.0", FROM_0_3_0],
])("a tab that was opened on %s keeps its inputs and their history", async (_, record) => {
  const page = await openPage();
  await page.evaluate(
    (stored) => {
      sessionStorage.clear();
      Object.assign(sessionStorage, stored);
    },
    { ...TEXTS, ...record },
  );
  await page.reload();
  expect(await page.draft()).toEqual(["dice-stacking", "1\n6 1 2 3 4 5", "4"]);
  await page.choose("line-drawing");
  await page.reload();
  expect(await page.inputValue("#input")).toBe("1\n1 8");
  await page.push("Redo");
  expect(await page.inputValue("#input")).toBe(LINES_SAMPLE);
  await page.push("Undo");
  await page.focus("#input");
  await page.keyboard.press("ControlOrMeta+Z");
  await page.keyboard.type("|");
  expect(await page.inputValue("#input")).toBe("replaced|");
});
