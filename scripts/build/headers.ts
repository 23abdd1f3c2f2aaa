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

function pageHeaders(...frames: string[]): Record<string, string> {
  // Netlify's review toolbar is a frame, placed by a style attribute.
  const hasToolbar = CONTEXT === "deploy-preview";
  if (hasToolbar) frames.push("https://app.netlify.com");
  const policy = [
    "default-src 'none'",
    ...["script", "style", "img", "connect", "worker"].map((kind) => `${kind}-src 'self'`),
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
    ...(frames.length > 0 ? [`frame-src ${frames.join(" ")}`] : []),
    ...(hasToolbar ? ["style-src-attr 'unsafe-inline'"] : []),
  ];
  return { "Content-Security-Policy": policy.join("; "), "X-Frame-Options": "DENY" };
}

const ALWAYS_ASK = { "Cache-Control": "public, max-age=0, must-revalidate" };
const FOR_GOOD = { "Cache-Control": "public, max-age=31536000, immutable" };

/** A `*` stands for any ending. Netlify joins the values of rules that both match, so no two give one header. */
const RULES = Object.entries<Record<string, string>>({
  "/*": {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Strict-Transport-Security": "max-age=31536000",
    ...(IS_PREVIEW && { "X-Robots-Tag": "noindex" }),
  },
  "/ /index /index.html": { ...pageHeaders(), ...ALWAYS_ASK },
  "/judge /judge.html": { ...pageHeaders("'self'"), ...ALWAYS_ASK },
  "/sandbox/*": { "Content-Security-Policy": SANDBOX_POLICY, ...ALWAYS_ASK },
  "/openapi.json": { ...ALWAYS_ASK, "Access-Control-Allow-Origin": "*" },
  "/dice-and-lines.mjs": ALWAYS_ASK,
  // A worker's policy is that of its own script.
  "/assets/*": { ...pageHeaders(), ...FOR_GOOD },
  "/python/*": FOR_GOOD,
}).flatMap(([paths, headers]) =>
  paths.split(" ").map((path) => ({ path, headers: Object.entries(headers) })),
);

export function headersFile(): string {
  const line = ([name, value]: string[]): string => `  ${name}: ${value}\n`;
  return RULES.map(({ path, headers }) => `${path}\n${headers.map(line).join("")}`).join("");
}

/** The headers that Netlify would give to an address. */
export function headersFor(asked: string): Headers {
  const fits = (path: string): boolean =>
    path.endsWith("*") ? asked.startsWith(path.slice(0, -1)) : asked === path;
  return new Headers(RULES.flatMap(({ path, headers }) => (fits(path) ? headers : [])));
}
