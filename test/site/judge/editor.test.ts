// The program's box, and the work that must outlast a reload, Back and Forward.

import { expect, test } from "vitest";
import { CONSTANT_NODE, openJudge } from "./judge-page.ts";

const TOO_FEW_PLACES = `const rows = require("fs").readFileSync(0, "utf8").trim().split("\\n").slice(1);
let total = 0, end = -Infinity;
for (const [x, y] of rows.map((row) => row.split(" ").map(Number)).sort((a, b) => a[0] - b[0])) {
  total += Math.max(0, y - Math.max(x, end));
  end = Math.max(end, y);
}
console.log(rows.length > 15000 ? -1 : total);`;
const LONG = Array.from({ length: 400 }, (_, n) => `if x == ${n}:\n    print("a")\nelse:`).join("\n");

test("the box numbers, colours and indents lines, and Tab leaves it", async () => {
  const page = await openJudge();
  await page.focus("#program");
  await page.keyboard.type("if input():\nprint(1)\nelse:\npass");
  expect(await page.program()).toBe("if input():\n    print(1)\nelse:\n    pass");
  await page.shows(".cm-gutterElement:visible").toBe("1|2|3|4");
  await page.shows(".tok-keyword").toBe("if|else|pass");
  await page.keyboard.press("Control+[");
  expect(await page.program()).toMatch(/\npass$/);
  await page.keyboard.press("Tab");
  expect(await page.getAttribute(":focus", "id")).toBe("judge");

  await page.fill("#program", "def f():\n\tif input():");
  await page.keyboard.type("\npass");
  expect(await page.program()).toBe("def f():\n\tif input():\n\t\tpass");
});

test("Hangul is typed over coloured text, within the policy", async () => {
  const page = await openJudge();
  await page.fill("#program", "const a = 1");
  await page.keyboard.press("Control+a");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "ㅎ", selectionStart: 1, selectionEnd: 1 });
  await browser.send("Input.insertText", { text: "한" });
  await expect.poll(page.program).toBe("한");
  await page.keyboard.type(" = 1");
  const colourOf = (selector) => page.$eval(selector, (element) => getComputedStyle(element).color);
  expect(await colourOf(".tok-number")).not.toBe(await colourOf("#program"));
});

test("Undo's keys work from a button, and never reach the program from another box", async () => {
  const page = await openJudge();
  await page.focus("#program");
  await page.keyboard.type("x");
  await page.click("#by-hand");
  await page.locator("#hand-output").pressSequentially("9");
  for (const _ of [1, 2, 3]) await page.keyboard.press("Control+z");
  expect([await page.inputValue("#hand-output"), await page.program()]).toEqual(["", "x"]);
  await page.focus("#judge");
  for (const redo of ["Control+y", "Control+Shift+z"]) {
    await page.keyboard.press("Control+z");
    expect(await page.program()).toBe("");
    await page.keyboard.press(redo);
    expect(await page.program()).toBe("x");
  }
});

test("a script fills and reads the box exactly, and each filling is one step of Undo", async () => {
  const page = await openJudge();
  const texts = ["def f():\n    return 1\n", LONG, "const a = {\n  b: 1,\n      }", LONG, "x", "한글\n\tb"];
  for (const text of texts) {
    await page.fill("#program", text);
    expect(await page.program()).toBe(text);
  }
  await page.evaluate('document.querySelector("#program").value = "print(2)"');
  await page.shows("#program").toBe("print(2)");
  for (const text of texts.toReversed()) {
    await page.keyboard.press("Control+z");
    expect(await page.program()).toBe(text);
  }
});

test.for([true, false])(
  "Back shows the newest program (back/forward cache: %s)",
  async (backForwardCache) => {
    const page = await openJudge({ backForwardCache });
    await page.fill("#program", "a = 1");
    await page.click("#to-form");
    await page.click("#to-judge");
    await page.click("#program");
    await page.keyboard.type("\nb = 2");
    await page.choose("line-drawing");
    await page.goBack();
    await page.goBack();
    expect(await page.wasRestored()).toBe(backForwardCache);
    await expect.poll(page.program).toBe("a = 1\nb = 2");
    const chosen = await page.evaluate(
      "[location.search, document.querySelector('[name=problem]:checked').value]",
    );
    expect(chosen).toEqual(["?problem=dice-stacking", "dice-stacking"]);

    await page.evaluate('document.getElementById("program").focus()');
    await page.keyboard.type("3");
    expect(await page.program()).toBe("a = 1\nb = 23");
  },
);

test("a paste outside the box fills it only when it is empty, and a huge one is refused", async () => {
  const page = await openJudge();
  for (const text of ["print(1)", "print(2)"]) {
    await page.focus("#judge");
    await page.paste(text);
    expect(await page.program()).toBe("print(1)");
  }
  await page.focus("#program");
  await page.paste("1 2\n".repeat(100_000));
  await page.shows("#error").toContain("too long");
  await page.shows("#program").toBe("print(1)");
});

test("files in any encoding replace the program, and Undo and Redo outlast a reload", async () => {
  const page = await openJudge();
  await page.fill("#program", "print(1)");
  await page.drop("main.js", "\ufeffconsole.log(1);\r\n");
  await expect.poll(page.program).toBe("console.log(1);\n");
  // CP949, with a syllable that EUC-KR lacks.
  await page.openFile("a.py", Buffer.from("2320c1d6bbe7c0a720bdd7b1e2208c63", "hex"));
  await expect.poll(page.program).toBe("# 주사위 쌓기 똠");
  await page.openFile("a.py", Buffer.from("\ufeff# 선", "utf16le"));
  await expect.poll(page.program).toBe("# 선");
  await page.openFile("a.exe", "MZ\0\0");
  await page.shows("#error").toContain("could not be read as text");
  await page.openFile("input.txt", "1 2\n".repeat(100_000));
  await page.shows("#error").toContain("too long");

  for (const [button, text] of [
    ["#undo", "# 주사위 쌓기 똠"],
    ["#undo", "console.log(1);\n"],
    ["#undo", "print(1)"],
    ["#redo", "console.log(1);\n"],
  ]) {
    await page.reload();
    await page.click(button);
    expect(await page.program()).toBe(text);
  }
});

test("a history too large to store is dropped, and the program is not", async () => {
  const page = await openJudge();
  const text = (n) => `# ${n} ${"x".repeat(90)}\n`.repeat(2500);
  for (let n = 0; n < 8; n++) await page.$eval("#program", (box, value) => (box.value = value), text(n));
  await page.reload();
  expect(await page.program()).toBe(text(7));
});

test("where storage is blocked the page works, and says that a reload loses the program", async () => {
  const page = await openJudge();
  await page.addInitScript('Object.defineProperty(window, "sessionStorage", { get() { throw Error(); } })');
  await page.reload();
  await page.expectVerdict("wrong-answer", CONSTANT_NODE, 2170);
  await page.shows("#kept").toContain("A reload will lose it");
});

test("a reload keeps the verdict, and tells of a judging that it cut off", async () => {
  const page = await openJudge();
  await page.expectVerdict("wrong-answer", CONSTANT_NODE, 2170);
  const report = await page.innerText("#outcome");
  await page.reload();
  expect([await page.verdict(), await page.innerText("#outcome")]).toEqual(["wrong-answer", report]);

  await page.start("for (;;) Math.random();");
  await page.reload();
  await page.shows("#stage").toContain("cut off");
  expect([await page.isVisible("#running"), await page.getAttribute("#verdict", "data-verdict")]).toEqual([
    false,
    null,
  ]);
});

test("leaving the page cuts a judging off, and Back says so", async () => {
  const page = await openJudge({ backForwardCache: true });
  await page.start("for (;;) Math.random();");
  await page.shows("#step").toContain("Case 1");
  await page.click("#to-form");
  await page.goBack();
  await expect.poll(() => page.evaluate('document.getElementById("stage").textContent')).toContain("cut off");
  expect(await page.evaluate('document.getElementById("stop").hidden')).toBe(true);
});

test("a verdict outlasts a reload even where its input is too long to keep", {
  timeout: 300_000,
}, async () => {
  const page = await openJudge();
  await page.expectVerdict("wrong-answer", TOO_FEW_PLACES, 2170);
  await page.reload();
  expect(await page.verdict()).toBe("wrong-answer");
  await page.shows("#report").toContain("Judge again to see this long input");
});

test("an input of the student's own that is too long to keep says so, while it is", async () => {
  const page = await openJudge();
  await page.fill("#program", CONSTANT_NODE);
  await page.click("#own summary");
  await page.fill("#own-input", "1 ".repeat(128_001));
  await page.shows("#own-not-kept").toContain("A reload will lose it");
  await page.fill("#own-input", "1 2 5");
  expect(await page.textContent("#own-not-kept")).toBe("");
});

test("an edit takes the colour from a verdict, under a warning, and Undo gives it back", async () => {
  const page = await openJudge({ viewport: { width: 360, height: 650 } });
  await page.expectVerdict("wrong-answer", CONSTANT_NODE);
  const colour = () => page.$eval("#verdict", (verdict) => getComputedStyle(verdict).backgroundColor);
  const red = await colour();
  await page.locator("#program").pressSequentially("x");
  expect(await colour()).not.toBe(red);
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  expect(await top("#changed")).toBeLessThan(await top("#verdict"));
  await page.push("Undo");
  expect([await colour(), await page.innerText("#changed")]).toEqual([red, ""]);
});
