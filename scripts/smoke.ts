// Checks a running deploy from outside. Usage: npm run smoke -- <url>

import { extname } from "node:path";
import { solve } from "@dice-and-lines/core";
import { problems } from "@dice-and-lines/core/problems";

const TIMEOUT_MS = 20_000;
const TYPE_OF_EXTENSION: Record<string, string> = {
  ".js": "javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const WEB_ADDRESS = /^https?:\/\//;
/** As a page names them: a file in `assets/` or `compiler/`, or in a folder with a version, such as `python/1.2.3/`. */
const PATH_OF_FILE = /\b(assets|compiler|python\/[\d.]+)\/[\w.-]+/g;

interface Page {
  name: string;
  path: string;
  /** Rules that its Content-Security-Policy must have. */
  rules: string[];
  loadsFiles: boolean;
}

const PAGES: Page[] = [
  { name: "the page", path: "", rules: ["script-src 'self'"], loadsFiles: true },
  {
    name: "the judge page",
    path: "judge",
    rules: ["script-src 'self'", "frame-src 'self'"],
    loadsFiles: true,
  },
  {
    name: "the judge's sandbox",
    path: "sandbox/",
    rules: ["sandbox allow-scripts", "default-src 'none'"],
    loadsFiles: false,
  },
];

const address = process.argv[2] ?? "";
if (!WEB_ADDRESS.test(address) || !URL.canParse(address)) {
  console.error("Usage: npm run smoke -- <url>, such as http://127.0.0.1:8888");
  process.exit(2);
}
const site = new URL(address);
if (!site.pathname.endsWith("/")) site.pathname += "/";

async function check(name: string, run: () => Promise<void>): Promise<void> {
  try {
    await run();
    console.log(`ok      ${name}`);
  } catch (error) {
    const { message, cause } = error as Error;
    const detail = cause instanceof Error ? ` (${cause.message})` : "";
    console.error(`FAILED  ${name}: ${message}${detail}`);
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

/** The files that the pages load. */
const files = new Set<string>();

async function checkPage({ path, rules, loadsFiles }: Page): Promise<void> {
  const response = await request(path, 200, "text/html");
  const namedFiles = (await response.text()).match(PATH_OF_FILE) ?? [];
  for (const file of namedFiles) files.add(file);

  const policy = response.headers.get("Content-Security-Policy") ?? "none";
  // A comma shows two policies that were joined, and a browser would enforce both.
  const isJoined = policy.includes(",");
  const hasRules = rules.every((rule) => policy.split("; ").includes(rule));
  if (isJoined || !hasRules) throw new Error(`it has the wrong policy: ${policy}`);
  if (loadsFiles && namedFiles.length === 0)
    throw new Error("it names no assets, so it is not this product's page");
}

async function checkFile(path: string): Promise<void> {
  const response = await request(path, 200, TYPE_OF_EXTENSION[extname(path)] ?? "");
  // Not read to its end: Python and the compiler are megabytes, and a deploy pays for them.
  await response.body?.cancel();
}

for (const page of PAGES) await check(page.name, () => checkPage(page));
for (const path of [...files, "dice-and-lines.mjs", "third-party-licences.txt"]) {
  await check(path, () => checkFile(path));
}
await check("openapi.json", async () => {
  const response = await request("openapi.json", 200, "application/json");
  await response.json();
});

for (const { name, sample } of problems) {
  await check(`${name} solves its sample`, async () => {
    const response = await request(`api/${name}`, 200, "application/json", sample);
    const { answer } = await response.json();
    expect("answer", answer, solve(name, sample).answer);
  });
  await check(`${name} refuses bad input`, async () => {
    const response = await request(`api/${name}`, 422, "application/problem+json", "1\n1.5\n");
    const { code } = await response.json();
    expect("code", code, "not-a-number");
  });
}
