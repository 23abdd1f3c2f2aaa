// Checks a running deploy from outside. Usage: npm run smoke -- <url>

import { solve } from "@dice-and-lines/core";
import { problems } from "@dice-and-lines/core/problems";

const TIMEOUT_MS = 20_000;
const TYPE_OF_EXTENSION: Record<string, string> = { js: "javascript", css: "text/css", svg: "image/svg+xml" };

const address = process.argv[2] ?? "";
if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
  console.error("Usage: npm run smoke -- <url>, such as http://127.0.0.1:8888");
  process.exit(2);
}
const site = new URL(address);
if (!site.pathname.endsWith("/")) site.pathname += "/";

async function check(name: string, run: () => Promise<unknown>): Promise<void> {
  try {
    await run();
    console.log(`ok      ${name}`);
  } catch (error) {
    const { message, cause } = error as Error;
    console.error(`FAILED  ${name}: ${message}${cause instanceof Error ? ` (${cause.message})` : ""}`);
    process.exitCode = 1;
  }
}

function expect(what: string, actual: unknown, expected: unknown): void {
  if (actual !== expected) throw new Error(`expected ${what} ${expected}, got ${actual}`);
}

async function request(path: string, status: number, type: string, body?: string): Promise<Response> {
  const method = body === undefined ? "GET" : "POST";
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(new URL(path, site), { method, body, signal });
  expect("status", response.status, status);
  const actualType = String(response.headers.get("Content-Type"));
  if (!actualType.includes(type)) throw new Error(`expected type ${type}, got ${actualType}`);
  return response;
}

/** Netlify's login comes as a 401 page that leads to its own site, or as a redirect there. */
async function isBehindLogin(): Promise<boolean> {
  const response = await fetch(site, { redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.headers.get("Location")?.startsWith("https://app.netlify.com/")) return true;
  return response.status === 401 || (await response.text()).includes("app.netlify.com/edge-access");
}

// If the server cannot be reached, the checks below say why.
if (await isBehindLogin().catch(() => false)) {
  console.error(
    "FAILED  the deploy is private: it answers with Netlify's login, so nothing could be checked.\n" +
      "New projects and their previews can be private by default. Change the project's visibility in Netlify, or check a public deploy.",
  );
  process.exit(1);
}

const files = new Set<string>();
for (const [name, path, wanted] of [
  ["the page", "", /script-src 'self';/],
  ["the judge page", "judge", /script-src 'self';.*frame-src 'self'/],
  ["the judge's sandbox", "sandbox/", /^sandbox allow-scripts; default-src 'none';/],
] as const) {
  await check(name, async () => {
    const response = await request(path, 200, "text/html");
    const policy = response.headers.get("Content-Security-Policy") ?? "none";
    const named = (await response.text()).match(/\b(assets|python\/[\d.]+)\/[\w.-]+/g);
    for (const file of named ?? []) files.add(file);
    // A comma shows two rules that were joined, and a browser would enforce both.
    if (policy.includes(",") || !wanted.test(policy)) throw new Error(`it has the wrong policy: ${policy}`);
    if (!named && path !== "sandbox/")
      throw new Error("it names no assets, so it is not this product's page");
  });
}
for (const path of [...files, "dice-and-lines.mjs", "third-party-licences.txt"]) {
  const type = TYPE_OF_EXTENSION[path.slice(path.lastIndexOf(".") + 1)] ?? "";
  // Not read to its end: Python is megabytes, and a deploy pays for them.
  await check(path, async () => (await request(path, 200, type)).body?.cancel());
}
await check("openapi.json", async () => (await request("openapi.json", 200, "application/json")).json());

for (const { name, sample } of problems) {
  await check(`${name} solves its sample`, async () => {
    const result = await (await request(`api/${name}`, 200, "application/json", sample)).json();
    expect("answer", result.answer, solve(name, sample).answer);
  });
  await check(`${name} refuses bad input`, async () => {
    const error = await (await request(`api/${name}`, 422, "application/problem+json", "1\n1.5\n")).json();
    expect("code", error.code, "not-a-number");
  });
}
