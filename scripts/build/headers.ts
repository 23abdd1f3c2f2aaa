// The site's headers. They go into Netlify's _headers file, which unlike netlify.toml can differ by deploy context.

import { CONTEXT, IS_PREVIEW } from "./deploy.ts";

/** For the frame in which programs run, and so for its workers: no origin, no storage and no network. */
const SANDBOX_POLICY = [
  "sandbox allow-scripts",
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  "worker-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'self'",
].join("; ");

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
];

function pageHeaders(...frames: string[]): Record<string, string> {
  const policy = [...PAGE_POLICY];
  if (CONTEXT === "deploy-preview") {
    // Netlify's review toolbar is a frame, placed by a style attribute.
    frames.push("https://app.netlify.com");
    policy.push("style-src-attr 'unsafe-inline'");
  }
  if (frames.length > 0) policy.push(`frame-src ${frames.join(" ")}`);
  return { "Content-Security-Policy": policy.join("; "), "X-Frame-Options": "DENY" };
}

const EVERYWHERE: Record<string, string> = {
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Strict-Transport-Security": "max-age=31536000",
};
if (IS_PREVIEW) EVERYWHERE["X-Robots-Tag"] = "noindex";

const ALWAYS_ASK = { "Cache-Control": "public, max-age=0, must-revalidate" };
const FOR_GOOD = { "Cache-Control": "public, max-age=31536000, immutable" };

/** A `*` stands for any ending. Netlify joins the values of rules that both match, so no two give one header. */
const RULES: { paths: string[]; headers: Record<string, string> }[] = [
  { paths: ["/*"], headers: EVERYWHERE },
  { paths: ["/", "/index", "/index.html"], headers: { ...pageHeaders(), ...ALWAYS_ASK } },
  { paths: ["/judge", "/judge.html"], headers: { ...pageHeaders("'self'"), ...ALWAYS_ASK } },
  { paths: ["/sandbox/*"], headers: { "Content-Security-Policy": SANDBOX_POLICY, ...ALWAYS_ASK } },
  { paths: ["/openapi.json"], headers: { ...ALWAYS_ASK, "Access-Control-Allow-Origin": "*" } },
  { paths: ["/dice-and-lines.mjs"], headers: ALWAYS_ASK },
  // A worker's policy is that of its own script.
  { paths: ["/assets/*"], headers: { ...pageHeaders(), ...FOR_GOOD } },
  { paths: ["/python/*", "/compiler/*"], headers: FOR_GOOD },
];

export function headersFile(): string {
  let file = "";
  for (const { paths, headers } of RULES) {
    const lines = Object.entries(headers).map(([name, value]) => `  ${name}: ${value}\n`);
    for (const path of paths) file += `${path}\n${lines.join("")}`;
  }
  return file;
}

/** The headers that Netlify would give to an address. */
export function headersFor(asked: string): Headers {
  const fits = (path: string): boolean =>
    path.endsWith("*") ? asked.startsWith(path.slice(0, -1)) : asked === path;
  const rules = RULES.filter(({ paths }) => paths.some(fits));
  return new Headers(rules.flatMap(({ headers }) => Object.entries(headers)));
}
