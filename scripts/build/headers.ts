// The site's headers, as Netlify's _headers file. Unlike netlify.toml, a built file can differ by deploy context.

import { type Deploy, isPreview } from "./deploy.ts";

/** Netlify joins the values of rules that both match, so no path gets one header from two rules. */
export function headersFile(deploy: Deploy): string {
  const policy = [
    "default-src 'none'",
    ...["script-src", "style-src", "img-src", "connect-src", "worker-src", "form-action"].map(
      (kind) => `${kind} 'self'`,
    ),
    "base-uri 'none'",
    "frame-ancestors 'none'",
    // Netlify's review toolbar.
    ...(deploy.context === "deploy-preview" ? ["frame-src https://app.netlify.com"] : []),
  ];
  const alwaysAsk = ["Cache-Control: public, max-age=0, must-revalidate"];
  const rules: Record<string, string[]> = {
    "/*": [
      `Content-Security-Policy: ${policy.join("; ")}`,
      "X-Content-Type-Options: nosniff",
      "X-Frame-Options: DENY",
      "Referrer-Policy: no-referrer",
      "Permissions-Policy: camera=(), geolocation=(), microphone=()",
      "Cross-Origin-Opener-Policy: same-origin",
      "Strict-Transport-Security: max-age=31536000",
      ...(isPreview(deploy) ? ["X-Robots-Tag: noindex"] : []),
    ],
    "/": alwaysAsk,
    "/index.html": alwaysAsk,
    "/openapi.json": [...alwaysAsk, "Access-Control-Allow-Origin: *"],
    "/assets/*": ["Cache-Control: public, max-age=31536000, immutable"],
  };
  return Object.entries(rules)
    .map(([path, headers]) => `${[path, ...headers].join("\n  ")}\n`)
    .join("");
}

/** The headers that such a file gives to a path. */
export function headersFor(file: string, path: string): [name: string, value: string][] {
  return file
    .trim()
    .split(/\n(?=\/)/)
    .map((rule) => rule.split("\n  "))
    .filter(([pattern]) => (pattern.endsWith("*") ? path.startsWith(pattern.slice(0, -1)) : path === pattern))
    .flatMap(([, ...headers]) => headers.map((header) => header.split(/: (.*)/, 2) as [string, string]));
}
