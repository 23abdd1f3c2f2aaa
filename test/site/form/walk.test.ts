// Walks both pages at random, as Chrome shows them: with the back/forward cache on.

import fc from "fast-check";
import { expect, test } from "vitest";
import { SAMPLES } from "../../support/inputs.ts";
import { openPage } from "../support/browser.ts";

const BOX = "#input, #program";
const EDITS = ["type", "paste", "pasteOverLine", "replace", "erase", "file", "sample"];
const STEPS = ["undoKey", "undoKey", "undoButton", "redoKey", "redoY", "redoButton"];
const MOVES = ["switch", "reload", "follow", "follow", "back", "back", "back", "forward", "forward"];

/** In the page: presses Redo until the box holds `wanted`, and then Undo as many times. */
function redoAndReturn(box, wanted) {
  const redo = document.querySelector("#redo");
  let redone = 0;
  while (box.value !== wanted && redo.ariaDisabled !== "true") {
    redo.click();
    redone++;
  }
  const furthest = box.value;
  for (; redone > 0; redone--) document.querySelector("#undo").click();
  return { furthest, afterReturn: box.value };
}

test.each([1, 2])("on walk %i no box garbles a text or loses its newest", async (seed) => {
  const page = await openPage({ backForwardCache: true });
  const read = () => page.$eval(BOX, (box) => box.value);
  const chosen = () => page.inputValue("[name=problem]:checked");
  const isOnJudge = () => page.url().includes("/judge");
  const press = async (...keys) => {
    await page.focus(BOX);
    for (const key of keys) await page.keyboard.press(key);
  };
  // The form has a box for each problem, and the judge page one for both.
  const boxes = {};
  const currentBox = async () => {
    const name = isOnJudge() ? "judge" : await chosen();
    boxes[name] ??= { held: new Set([""]), last: "", newest: "" };
    return boxes[name];
  };
  const visits = { at: 0, last: 0 };
  const restored = new Set();
  const travel = async (by) => {
    if (visits.at + by < 0 || visits.at + by > visits.last) return;
    visits.at += by;
    await (by < 0 ? page.goBack() : page.goForward());
    if (await page.wasRestored()) restored.add(isOnJudge() ? "judge" : "form");
  };

  // An edit returns the texts that it gives the box, one after another.
  const act = {
    async type(old, word) {
      await press("ControlOrMeta+End");
      await page.keyboard.type(`${word}\n7`);
      return [...`${word}\n7`].map((_, at, keys) => old + keys.slice(0, at + 1).join(""));
    },
    async paste(old, word) {
      await press("ControlOrMeta+Home");
      await page.paste(`${word}\n`);
      return [`${word}\n${old}`];
    },
    async pasteOverLine(old, word) {
      await press("ControlOrMeta+End", "Shift+Home");
      await page.paste(word);
      return [old.replace(/[^\n]*$/, word)];
    },
    async replace(_, word) {
      await press("ControlOrMeta+A");
      await page.paste(`1\n0 ${word}`);
      return [`1\n0 ${word}`];
    },
    async erase(old) {
      await press("ControlOrMeta+End", "Backspace");
      return old ? [old.slice(0, -1)] : undefined;
    },
    async file(_, word) {
      await page.openFile("a.txt", `1\n${word} 9\n`);
      return [`1\n${word} 9\n`];
    },
    async sample() {
      if (isOnJudge()) return;
      await page.click("#sample");
      return [Object.fromEntries(SAMPLES)[await chosen()]];
    },
    undoKey: () => press("ControlOrMeta+Z"),
    redoKey: () => press("ControlOrMeta+Shift+Z"),
    redoY: () => press("Control+y"),
    undoButton: () => page.click("#undo", { force: true }),
    redoButton: () => page.click("#redo", { force: true }),
    switch: () => page.click("[name=problem]:not(:checked)"),
    reload: () => page.reload().then(() => undefined),
    async follow() {
      await Promise.all([page.waitForEvent("load"), page.click("nav [aria-current=false]")]);
      visits.last = ++visits.at;
    },
    back: () => travel(-1),
    forward: () => travel(1),
  };

  const actions = fc.sample(fc.noBias(fc.constantFrom(...EDITS, ...STEPS, ...MOVES)), { seed, numRuns: 100 });
  for (const [step, action] of actions.entries()) {
    const trail = actions.slice(0, step + 1).join(" ");
    const given = await act[action](await read(), String(100 + step));
    const box = await currentBox();
    if (given) {
      for (const text of given) box.held.add(text);
      box.last = box.newest = given.at(-1);
    }
    if (STEPS.includes(action)) box.last = await read();
    await expect.poll(read, { message: trail }).toBe(box.last);
    await page.waitForSelector(".busy:visible", { state: "detached" });
    expect([...box.held], trail).toContain(box.last);
    expect(new URL(page.url()).searchParams.get("problem") ?? "dice-stacking", trail).toBe(await chosen());

    const visited = await page.$eval(BOX, redoAndReturn, box.newest);
    expect(visited, trail).toEqual({ furthest: box.newest, afterReturn: box.last });
  }
  expect(restored).toEqual(new Set(["form", "judge"]));
});
