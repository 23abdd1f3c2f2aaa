import Negotiator from "negotiator";
import type { FoundInput } from "../input-error.ts";
import { STATUS_OF_HTTP_CODE } from "./errors.ts";

const ALLOWED_METHODS = "POST, OPTIONS";

export const STATUS_TITLES: Record<number, string> = {
  400: "Bad Request",
  405: "Method Not Allowed",
  413: "Content Too Large",
  422: "Unprocessable Content",
  500: "Internal Server Error",
};

export function reply(status: number, type: string, body: string | null, headers: object = {}): Response {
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

export type Failure = { detail: string; code: string; line?: number | null; inputs?: FoundInput[] };

/** RFC 9457 problem details, or the message alone. */
export function errorReply({ detail, code, line = null, inputs = [] }: Failure, asText: boolean): Response {
  const status = { ...STATUS_OF_HTTP_CODE, "too-large": 413 }[code] ?? 422;
  const details = JSON.stringify({ title: STATUS_TITLES[status], status, detail, code, line, inputs });
  return asText
    ? reply(status, "text/plain", `${detail}\n`)
    : reply(status, "application/problem+json", details);
}

/** Whether the client likes `type` better than JSON. */
export function prefers(request: Request, type: string): boolean {
  const negotiator = new Negotiator({ headers: { accept: request.headers.get("Accept") ?? "*/*" } });
  // With the charset that every reply has, or a client that names it would match nothing.
  const offers = ["application/json", "application/problem+json", type].map(
    (each) => `${each}; charset=utf-8`,
  );
  return negotiator.mediaType(offers) === offers[2];
}
