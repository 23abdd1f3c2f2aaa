// The Request -> Response handler that every function is.

import { InputError } from "../input-error.ts";
import { isLang, type Lang } from "../language.ts";
import type { ProblemName } from "../problems/index.ts";
import { formatNotes, formatResult } from "../report.ts";
import { solve } from "../solve.ts";
import { type Body, mayHaveLostLineEnds, readBody } from "./body.ts";
import { toOptions, withoutBlanks } from "./options.ts";
import { acceptedTypes, errorReply, preflightReply, reply } from "./reply.ts";
import { curlHint, internalError, usePost } from "./wording.ts";

export type Handler = (request: Request) => Promise<Response>;

export function createHandler(problem: ProblemName, commit?: string): Handler {
  return async (request) => {
    const response = request.method === "OPTIONS" ? preflightReply(request) : await respond(problem, request);
    if (commit) response.headers.set("X-Commit", encodeURIComponent(commit));
    return response;
  };
}

async function respond(problem: ProblemName, request: Request): Promise<Response> {
  const accepted = acceptedTypes(request);
  const asksForText =
    accepted.find((type) => type === "text/plain" || type === "application/json") === "text/plain";
  // An error is told as well as the request has been understood by then.
  let lang: Lang = "en";
  let isBrowserForm = false;
  let body: Body | undefined;

  try {
    const query = withoutBlanks(Object.fromEntries(new URL(request.url).searchParams));
    if (isLang(query.lang)) lang = query.lang;
    if (request.method !== "POST") throw new InputError("method-not-allowed", null, usePost[lang]);

    body = await readBody(request, lang);
    if (isLang(body.fields.lang)) lang = body.fields.lang;
    isBrowserForm = body.kind === "form" && accepted[0] === "text/html";
    const options = toOptions({ ...query, ...withoutBlanks(body.fields) }, lang);

    const started = performance.now();
    const result = solve(problem, body.input, options);
    const timing = { "Server-Timing": `solve;dur=${(performance.now() - started).toFixed(1)}` };

    if (!asksForText && !isBrowserForm) return reply(200, "application/json", JSON.stringify(result), timing);
    // The command prints notes on standard error. A browser has none, so there they follow the text.
    const notes = isBrowserForm && result.notes.length > 0 ? `\n${formatNotes(result)}` : "";
    return reply(200, "text/plain", formatResult(result, lang) + notes, timing);
  } catch (thrown) {
    const error = thrown instanceof InputError ? thrown : unexpected(thrown, request, lang);
    if (body && error.line !== null && mayHaveLostLineEnds(request, body)) {
      error.message += ` ${curlHint[lang]}`;
    }
    return errorReply(error, asksForText || isBrowserForm);
  }
}

function unexpected(thrown: unknown, request: Request, lang: Lang): InputError {
  // The message is left out of the log because it could quote the input.
  if (thrown instanceof Error && !request.signal.aborted) {
    console.error(thrown.stack?.replace(thrown.message, "…"));
  }
  return new InputError("internal-error", null, internalError[lang]);
}
