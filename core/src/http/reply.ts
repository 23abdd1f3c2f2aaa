import type { InputError } from "../input-error.ts";

const ALLOWED_METHODS = "POST, OPTIONS";

export const STATUS_TITLES: Record<number, string> = {
  400: "Bad Request",
  405: "Method Not Allowed",
  413: "Content Too Large",
  422: "Unprocessable Content",
  500: "Internal Server Error",
};

/** Any other code is refused input, 422. */
const STATUS_OF_CODE: Record<string, number> = {
  "bad-request": 400,
  "method-not-allowed": 405,
  "too-large": 413,
  "internal-error": 500,
};

export function reply(
  status: number,
  type: string,
  body: string | null,
  headers: Record<string, string> = {},
): Response {
  return new Response(body, {
    status,
    headers: {
      "Content-Type": `${type}; charset=utf-8`,
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-store",
      "Access-Control-Allow-Origin": "*",
      "Access-Control-Expose-Headers": "Server-Timing, X-Commit",
      Allow: ALLOWED_METHODS,
      ...headers,
    },
  });
}

export function preflightReply(request: Request): Response {
  return reply(204, "text/plain", null, {
    "Access-Control-Allow-Methods": ALLOWED_METHODS,
    "Access-Control-Allow-Headers": request.headers.get("Access-Control-Request-Headers") ?? "Content-Type",
    "Access-Control-Max-Age": "86400",
  });
}

/** RFC 9457 problem details, or the message alone. */
export function errorReply({ code, line, message }: InputError, asText: boolean): Response {
  const status = STATUS_OF_CODE[code] ?? 422;
  if (asText) return reply(status, "text/plain", `${message}\n`);
  const details = { title: STATUS_TITLES[status], status, detail: message, code, line };
  return reply(status, "application/problem+json", JSON.stringify(details));
}

/** The media types of an Accept header, the most wanted first. */
export function acceptedTypes(request: Request): string[] {
  return (request.headers.get("Accept") ?? "")
    .toLowerCase()
    .split(",")
    .map((entry) => ({
      type: entry.split(";")[0].trim(),
      quality: Number(/;\s?q=([\d.]+)/.exec(entry)?.[1] ?? 1),
    }))
    .filter(({ quality }) => quality > 0)
    .sort((a, b) => b.quality - a.quality)
    .map(({ type }) => type);
}
