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

const withCharset = (type: string): string => `${type}; charset=utf-8`;

export function reply(status: number, type: string, body: string | null, headers: object = {}): Response {
  return new Response(body, {
    status,
    headers: {
      "Content-Type": withCharset(type),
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

/** Netlify limits the size of a reply, so an error's JSON leaves out the text of a longer input. */
const MAX_OFFERED_CHARACTERS = 200_000;

/** What an error's reply says. */
export interface ErrorDetails {
  detail: string;
  code: string;
  line?: number | null;
  inputs?: FoundInput[];
}

const STATUS_OF_CODE: Record<string, number> = { ...STATUS_OF_HTTP_CODE, "too-large": 413 };
const STATUS_OF_REFUSED_INPUT = 422;

/** RFC 9457 problem details, or the message alone. */
export function errorReply(
  { detail, code, line = null, inputs = [] }: ErrorDetails,
  asText: boolean,
): Response {
  const status = STATUS_OF_CODE[code] ?? STATUS_OF_REFUSED_INPUT;
  if (asText) return reply(status, "text/plain", `${detail}\n`);
  const offered = inputs.map((input) =>
    input.text.length > MAX_OFFERED_CHARACTERS ? { ...input, text: null } : input,
  );
  const json = JSON.stringify({ title: STATUS_TITLES[status], status, detail, code, line, inputs: offered });
  return reply(status, "application/problem+json", json);
}

/** Whether the client likes `type` better than JSON. */
export function prefers(request: Request, type: string): boolean {
  const negotiator = new Negotiator({ headers: { accept: request.headers.get("Accept") ?? "*/*" } });
  // With the charset that every reply has, or a client that names it would match nothing.
  const offers = ["application/json", "application/problem+json", type].map(withCharset);
  return negotiator.mediaType(offers) === withCharset(type);
}
