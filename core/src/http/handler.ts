// The Request -> Response handler that every function is.

import { InputError } from "../input-error.ts";
import { isLang, type Lang } from "../language.ts";
import { isAbsent, OptionError, readOptions } from "../options.ts";
import type { ProblemName } from "../problems/types.ts";
import { CARRIAGE_RETURN, LINE_FEED } from "../reading/scan.ts";
import { formatNotes, formatResult } from "../report.ts";
import { solve } from "../solve.ts";
import { inputOf, mediaType, readBody, URLENCODED } from "./body.ts";
import { HttpError, say } from "./errors.ts";
import { errorReply, type Failure, prefers, preflightReply, reply } from "./reply.ts";

export type Handler = (request: Request) => Promise<Response>;

export function createHandler(problem: ProblemName, commit?: string): Handler {
  return async (request) => {
    const response = request.method === "OPTIONS" ? preflightReply(request) : await respond(problem, request);
    if (commit) response.headers.set("X-Commit", encodeURIComponent(commit));
    return response;
  };
}

async function respond(problem: ProblemName, request: Request): Promise<Response> {
  const asksForText = prefers(request, "text/plain");
  // An error is told as well as the request has been understood by then.
  let lang: Lang = "en";
  let isBrowserForm = false;
  let input: string | Uint8Array = "";

  try {
    const query = Object.fromEntries(new URL(request.url).searchParams);
    if (isLang(query.lang)) lang = query.lang;
    if (request.method !== "POST") throw new HttpError(say.usePost, "method-not-allowed");

    const body = await readBody(request, lang);
    if (isLang(body.fields.lang)) lang = body.fields.lang;
    isBrowserForm = body.kind === "form" && prefers(request, "text/html");
    const given = Object.entries(body.fields).filter(([, value]) => !isAbsent(value));
    const options = readOptions({ ...query, ...Object.fromEntries(given) });
    input = await inputOf(body);

    const started = performance.now();
    const result = solve(problem, input, options);
    const timing = { "Server-Timing": `solve;dur=${(performance.now() - started).toFixed(1)}` };

    if (!asksForText && !isBrowserForm) return reply(200, "application/json", JSON.stringify(result), timing);
    // The command prints notes on standard error. A browser has none, so there they follow the text.
    const notes = isBrowserForm && result.notes.length > 0 ? `\n${formatNotes(result)}` : "";
    return reply(200, "text/plain", formatResult(result, lang) + notes, timing);
  } catch (thrown) {
    const error = toFailure(thrown, request, lang);
    if (mayHaveLostLineEnds(request, input)) error.detail += ` ${say.curlHint[lang]}`;
    return errorReply(error, asksForText || isBrowserForm);
  }
}

/** `curl -d @file` sends raw text on one line, and labels it as a form. */
function mayHaveLostLineEnds(request: Request, input: string | Uint8Array): boolean {
  if (mediaType(request) !== URLENCODED || typeof input === "string") return false;
  return input.length > 0 && !input.includes(LINE_FEED) && !input.includes(CARRIAGE_RETURN);
}

function toFailure(thrown: unknown, request: Request, lang: Lang): Failure {
  if (thrown instanceof InputError)
    return { detail: thrown.message, code: thrown.code, line: thrown.line, inputs: thrown.inputs };
  if (thrown instanceof HttpError) return { detail: thrown.wording[lang], code: thrown.code };
  if (thrown instanceof OptionError)
    return { detail: `${thrown.option}: ${thrown.message}`, code: "bad-request" };
  // The message is left out of the log because it could quote the input.
  if (thrown instanceof Error && !request.signal.aborted)
    console.error(thrown.stack?.replace(thrown.message, "…"));
  return { detail: say.internalError[lang], code: "internal-error" };
}
