import { expect, test } from "vitest";
import { LINES_SAMPLE } from "../support/inputs.ts";
import { openPage } from "./support/browser.ts";

const draft = (id, mine = "") => ({ id, lineage: 0, mine, isBuiltIn: false, isLost: false, isTyped: true });
/** What 0.2.0 leaves in a tab after typing in both problems, a sample that is undone, and a program. */
const STORED = {
  "drafts-1": JSON.stringify([
    ["dice-stacking", { earlier: [], shown: draft(0.1, "4"), later: [] }],
    [
      "line-drawing",
      { earlier: [draft(0.2)], shown: draft(0.3), later: [{ id: 0.4, lineage: 0, mine: "" }] },
    ],
  ]),
  "input-0.1": "1\n6 1 2 3 4 5",
  "input-0.2": "replaced",
  "input-0.3": "1\n1 8",
  "input-0.4": LINES_SAMPLE,
  "last-problem": "line-drawing",
  "judge-program": "print(5)",
  "judge-language": "python",
  "judge-problem": "dice-stacking",
};

test("a tab that was opened on 0.2.0 keeps its inputs, their history and its program", async () => {
  const page = await openPage();
  await page.evaluate((stored) => {
    sessionStorage.clear();
    Object.assign(sessionStorage, stored);
  }, STORED);
  await page.reload();
  expect(await page.draft()).toEqual(["dice-stacking", "1\n6 1 2 3 4 5", "4"]);
  await page.choose("line-drawing");
  await page.reload();
  expect(await page.inputValue("#input")).toBe("1\n1 8");
  await page.push("Redo");
  expect(await page.inputValue("#input")).toBe(LINES_SAMPLE);
  await page.push("Undo");
  await page.push("Undo");
  expect(await page.inputValue("#input")).toBe("replaced");

  await page.click("#to-judge");
  const program = () => page.$$eval("#language, #program", (fields) => fields.map(({ value }) => value));
  await expect.poll(program).toEqual(["python", "print(5)"]);
  await page.fill("#program", "print(6)");
  await page.reload();
  await expect.poll(program).toEqual(["python", "print(6)"]);
});
