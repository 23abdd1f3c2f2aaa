import { expect, test } from "vitest";
import { openJudge } from "./judge-page.ts";

const STOPS_AT_THE_LINKER = "#include <stdio.h>\nvoid main() {}\n";
const LAST_PART = "**/compiler/sysroot-01*";

test("the compiler is named before it is fetched, can be stopped, is checked, and is kept", async () => {
  const page = await openJudge({ locale: "ko-KR" });
  await page.fill("#program", STOPS_AT_THE_LINKER);
  await page.shows("#download").toMatch(/컴파일러\(2\d MB\)/);
  expect(page.asked("compiler")).toBe(0);

  // This part never arrives.
  await page.route(LAST_PART, () => {});
  await page.click("#judge");
  await page.shows("#step").toMatch(/내려받는 중.*: 9\d%/);
  const failed = page.waitForEvent("requestfailed");
  await page.click("#stop");
  expect((await failed).url()).toContain("sysroot-01");

  // Then it has the right size, and one wrong byte.
  await page.route(LAST_PART, async (route) => {
    const body = await (await route.fetch()).body();
    body[4] ^= 1;
    await route.fulfill({ body });
  });
  await page.click("#judge");
  expect(await page.verdict()).toBe("undecided");
  expect(await page.innerText("#verdict")).toContain("컴파일러를 내려받거나 시작하지 못했습니다");
  expect(await page.innerText("#verdict")).not.toMatch(/[a-z]/);
  expect(await page.isVisible("#go-by-hand")).toBe(true);

  const compiles = async () => {
    await page.click("#judge");
    await page.verdict();
    expect(await page.innerText("#outcome")).toContain("wasm-ld");
  };
  await page.unroute(LAST_PART);
  await compiles();
  await page.shows("#download").toBe("");

  const asked = page.asked("/compiler/");
  await page.reload();
  await compiles();
  expect(page.asked("/compiler/")).toBe(asked);
}, 300_000);
