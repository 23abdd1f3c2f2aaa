import { once } from "node:events";
import { createServer } from "node:http";
import { expect, inject, onTestFinished, test } from "vitest";
import { openJudge } from "./judge-page.ts";
import { RIGHT_NODE } from "./judge-programs.ts";

async function startWitness() {
  const visits = [];
  const server = createServer((_, response) => response.setHeader("Access-Control-Allow-Origin", "*").end());
  server.on("connection", () => visits.push("a connection"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { visits, address: `127.0.0.1:${server.address().port}` };
}

test("a program reaches neither the page, its storage, the site nor another origin", async () => {
  const { visits, address } = await startWitness();
  // A page of its own, since the usual one fails a test for any request to another origin, even a blocked one.
  const page = await (await openJudge()).context().browser().newPage();
  onTestFinished(() => page.close());
  await page.goto(`${inject("url")}judge`);
  const judged = async (source) => {
    await page.fill("#program", source);
    await page.click("#judge");
    return page.innerText("#error-output", { timeout: 100_000 });
  };
  await page.evaluate(`new BroadcastChannel("page").onmessage = () => { document.title = "reached"; }`);
  const request = (url) => `const r = new XMLHttpRequest(); r.open("GET", "${url}", false); r.send();`;
  const attempts = {
    otherOrigin: request(`http://${address}/`),
    ownOrigin: request(`${inject("url")}openapi.json`),
    script: `await new Function('return imp' + 'ort("http://${address}/")')();`,
    socket: `await new Promise((open, fail) => Object.assign(new WebSocket("ws://${address}/"), { onopen: open, onerror: fail }));`,
    files: "await navigator.storage.getDirectory();",
    database: 'indexedDB.open("page");',
    page: 'document.title = "reached";',
    storage: 'sessionStorage.getItem("judge-program");',
  };
  const tries = Object.entries(attempts).map(
    ([name, code]) => `try { ${code} reached.push("${name}"); } catch {}`,
  );
  const program = `const reached = [];
    setInterval(() => {}, 1000);
    new BroadcastChannel("page").postMessage(1);
    (async () => { ${tries.join("\n")} console.error("reached:", reached); process.exit(1); })();`;
  expect(await judged(program)).toBe("reached: []");
  expect(await judged(`import js\njs.fetch("http://${address}/")`)).toContain("ModuleNotFoundError");
  expect(visits).toEqual([]);
  expect(await page.title()).not.toBe("reached");
});

test("a program's output and errors stay text", async () => {
  const page = await openJudge();
  const markup = '<img src="x" id="injected"><b>1</b>';
  await page.expectVerdict("wrong-answer", `console.log('${markup}'); console.error('${markup}');`);
  await page.shows("#output, #error-output").toBe(`${markup}|${markup}`);
  expect(await page.locator("#injected").count()).toBe(0);
});

test("the page outlives a program that ends the sandbox's whole process", async () => {
  const page = await openJudge();
  // Playwright gives up on a page when one of its frames crashes, so this speaks to the browser directly.
  const session = await page.context().newCDPSession(page);
  const evaluate = async (expression) =>
    (await session.send("Runtime.evaluate", { expression })).result.value;
  const verdict = expect.poll(() => evaluate("verdict.dataset.verdict"), { timeout: 60_000 });

  await page.start('console.log("x".repeat(2 ** 28).split("").length);');
  await verdict.toBe("undecided");
  expect(await evaluate("verdict.textContent")).toContain("The browser ended the program");
  await evaluate(
    `program.value = ${JSON.stringify(RIGHT_NODE)}; program.dispatchEvent(new Event("input")); judge.click();`,
  );
  await verdict.toBe("passed");
});
