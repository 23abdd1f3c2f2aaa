import fc from "fast-check";
import { expect, inject, test } from "vitest";
import { toFragment } from "../../../site/shared/share-link.ts";
import { DICE_SAMPLE, inputOf, LINES_SAMPLE } from "../../support/inputs.ts";
import { openPage } from "../support/browser.ts";

const LINES = "line-drawing";
const DICE = "dice-stacking";
const linkTo = (problem, input) => `${inject("url")}#${toFragment({ problem, input })}`;

async function openTyped() {
  const page = await openPage({ path: `?problem=${LINES}` });
  await page.fill("#input", "typed");
  await page.fill("#mine", "7");
  return page;
}
const TYPED = [LINES, "typed", "7"];

test("each problem keeps its input and My answer through a reload, in this tab only", async () => {
  const page = await openTyped();
  await page.shows("#kept").toContain("this tab only");
  await page.choose(DICE);
  await page.push("Sample");
  await page.reload();
  expect(await page.draft()).toEqual([DICE, DICE_SAMPLE, ""]);
  await page.choose(LINES);
  await page.reload();
  expect(await page.draft()).toEqual(TYPED);

  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  expect(await otherTab.inputValue("#input")).toBe("");
});

test.each([
  ["in the open page", ""],
  ["by loading the page", "?problem=2170"],
])("Back and Forward move between my input and a link opened %s", async (_, path) => {
  const page = await openPage({ path, backForwardCache: true });
  await page.choose(LINES);
  await page.fill("#input", "typed");
  await page.goto(
    path ? linkTo(LINES, LINES_SAMPLE) : `${page.url()}#${linkTo(LINES, LINES_SAMPLE).split("#")[1]}`,
  );
  await page.shows("#answer").toBe("5");
  await page.fill("#input", "edited");
  await page.goBack();
  await expect.poll(page.draft).toEqual([LINES, "typed", ""]);
  await page.goForward();
  await expect.poll(page.draft).toEqual([LINES, "edited", ""]);
});

test("whatever replaces typed text can be undone, also after a reload", async () => {
  const page = await openTyped();
  for (const replace of [
    () => page.push("Sample"),
    () => page.push("Random"),
    () => page.push("Out of order"),
    () => page.drop("in.txt", LINES_SAMPLE),
    () => page.goto(linkTo(LINES, LINES_SAMPLE)),
    () => page.fill("#input", LINES_SAMPLE),
    () => page.press("#input", "ControlOrMeta+A").then(() => page.paste(LINES_SAMPLE.padEnd(300_000))),
  ]) {
    await replace();
    await expect.poll(page.draft).not.toEqual(TYPED);
    await page.reload();
    const replaced = await page.draft();
    await page.push("Undo");
    expect(await page.draft()).toEqual(TYPED);
    await page.push("Redo");
    expect(await page.draft()).toEqual(replaced);
    await page.keyboard.press("ControlOrMeta+Z");
    expect(await page.draft()).toEqual(TYPED);
  }
});

test.each([
  ["photo.png", "\x89PNG", "image/png"],
  ["archive", "PK\x03\x04\x14\0\0\0\x08\0".padEnd(300_000, "x"), ""],
])("a dropped %s is not opened, and no answer stands beside the error", async (...file) => {
  const page = await openPage();
  await page.push("Sample");
  await page.shows("#answer").toBe("29");
  await page.drop(...file);
  await page.shows("#error, #answer").toMatch(/not a text file[^|]*$/);
  expect(await page.draft()).toEqual([DICE, DICE_SAMPLE, ""]);
});

test("where storage is blocked the form works, and does not claim to keep anything", async () => {
  const page = await openPage();
  await page.addInitScript(() => {
    for (const area of ["sessionStorage", "localStorage"]) {
      Object.defineProperty(window, area, { get: () => JSON.parse("blocked") });
    }
  });
  await page.reload();
  await page.push("Sample");
  await page.shows("#kept, #answer").toBe("Reloading or leaving the page will lose this input.|29");
});

test("the answer comes back with its input: on a reload, with its problem, and on Undo", async () => {
  const page = await openPage();
  await page.fill("#mine", "29");
  await page.solve(DICE, DICE_SAMPLE);
  for (const leaveAndReturn of [
    () => page.reload(),
    () => page.choose(LINES).then(() => page.choose(DICE)),
    () => page.type("#input", "x").then(() => page.push("Undo")),
  ]) {
    await page.shows("#answer, #check").toMatch(/^29\|.*is right/);
    await leaveAndReturn();
  }
  await page.shows("#answer, #check").toMatch(/^29\|.*is right/);
});

test("full storage never brings back an older input", async () => {
  const page = await openTyped();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.fill("#input", "newer");
  await page.shows("#kept").toContain("will lose");
  const keys = await page.evaluate("Object.keys(sessionStorage)");
  expect(keys.filter((key) => key.startsWith("input-"))).toEqual([]);
  await page.evaluate("location.hash = 'x'");
  await page.shows("#error").toContain("damaged");
  expect(await page.inputValue("#input")).toBe("newer");
});

test("what is typed before the script arrives is kept, and the stored input is one Undo away", async () => {
  const page = await openTyped();
  const held = [];
  await page.route("**/form-*.js", (route) => held.push(route));
  await page.reload({ waitUntil: "commit" });
  await expect.poll(() => page.evaluate("document.readyState")).toBe("interactive");
  await page.evaluate('input.value = "early"; mine.value = "3"');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect.poll(page.draft).toEqual([LINES, "early", "3"]);
  await page.push("Undo");
  expect(await page.draft()).toEqual(TYPED);
});

// In the walk, each text is new and tells its own answer: one segment of that length, or that many equal dice.
const inputGiving = {
  [LINES]: (n) => `1\n0 ${6 * n}\n`,
  [DICE]: (n) => inputOf(Array(n).fill([1, 2, 3, 4, 5, 6])),
};
const ACTIONS = [
  "type",
  "mine",
  "solve",
  "sample",
  "file",
  "link",
  "switch",
  "reload",
  "back",
  "forward",
  "language",
  "undo",
];
/** These must leave the draft of the problem that is shown just as it was. */
const HARMLESS = ["solve", "reload", "language"];

/** In the page: every text that Redo and Undo lead to. */
function textsInHistory() {
  const box = document.querySelector("#input");
  const texts = [box.value];
  for (const button of [document.querySelector("#redo"), document.querySelector("#undo")]) {
    while (button.ariaDisabled !== "true") {
      button.click();
      texts.push(box.value);
    }
  }
  return texts;
}

function verdictsOn(mine, answer) {
  if (!mine || !answer) return [];
  return [mine === answer ? "right" : "wrong"];
}

test.each([1, 2])(
  "walk %i among links and files loses no typed text, and shows no result of another input",
  async (seed) => {
    const page = await openPage({ backForwardCache: true });
    const answers = new Map([
      [DICE_SAMPLE, "29"],
      [LINES_SAMPLE, "5"],
    ]);
    const typed = { [DICE]: new Set(), [LINES]: new Set() };
    const history = { at: 0, last: 0 };
    const newInput = (problem) => {
      const n = answers.size;
      answers.set(inputGiving[problem](n), String(6 * n));
      return inputGiving[problem](n);
    };
    const act = {
      async type(problem) {
        const input = newInput(problem);
        typed[problem].add(input);
        await page.fill("#input", input);
      },
      mine: () => page.fill("#mine", "29"),
      solve: () => page.keyboard.press("Control+Enter"),
      sample: () => page.click("#sample"),
      async file(problem) {
        const input = newInput(problem);
        await page.openFile("in.txt", input);
        await expect.poll(() => page.inputValue("#input")).toBe(input);
      },
      async link() {
        const problem = answers.size % 2 ? DICE : LINES;
        await page.goto(linkTo(problem, newInput(problem)));
        history.last = ++history.at;
      },
      switch: (problem) => page.choose(problem === DICE ? LINES : DICE),
      reload: () => page.reload(),
      back: () => history.at > 0 && history.at-- && page.goBack(),
      forward: () => history.at < history.last && ++history.at && page.goForward(),
      language: async () =>
        page.selectOption("#lang", (await page.inputValue("#lang")) === "en" ? "ko" : "en"),
      undo: () => page.click("#undo", { force: true }),
    };

    const actions = fc.sample(fc.noBias(fc.constantFrom("type", "solve", ...ACTIONS)), { seed, numRuns: 60 });
    for (const [step, action] of actions.entries()) {
      const before = await page.draft();
      await act[action](before[0]);
      await page.waitForSelector(".busy", { state: "detached" });
      const [problem, input, mine] = await page.draft();
      const trail = actions.slice(0, step + 1).join(" ");
      if (HARMLESS.includes(action)) expect([problem, input, mine], trail).toEqual(before);
      const [answer] = await page.locator("#answer").allTextContents();
      if (answer || action === "solve") expect(answer, trail).toBe(answers.get(input));
      const verdicts = await page.$$eval("#check", (checks) => checks.map(({ className }) => className));
      expect(verdicts, trail).toEqual(verdictsOn(mine, answer));
    }

    for (const problem of [DICE, LINES]) {
      await page.choose(problem);
      expect(await page.evaluate(textsInHistory)).toEqual(expect.arrayContaining([...typed[problem]]));
    }
  },
);
