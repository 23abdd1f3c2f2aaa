// Tells raw text from JSON and forms. The Content-Type alone cannot: curl and PowerShell label anything as a form.

import type { Lang } from "../language.ts";
import { CARRIAGE_RETURN, LINE_FEED } from "../reading/scan.ts";
import { collectBytes, refuseIfTooLarge } from "../reading/size-limit.ts";
import { decodeText } from "../reading/tidy.ts";
import { badRequest, checkFields, type Fields, inputSchema } from "./options.ts";
import { badField, badForm, badJson } from "./wording.ts";

const URLENCODED = "application/x-www-form-urlencoded";
/** How much of a body is looked at to tell its kind. */
const OPENING_BYTES = 1024;

export interface Body {
  kind: "raw" | "json" | "form";
  input: string | Uint8Array;
  /** The fields of a JSON body or a form. Its options are not checked yet. */
  fields: Fields;
}

export async function readBody(request: Request, lang: Lang): Promise<Body> {
  refuseIfTooLarge(Number(request.headers.get("Content-Length")), lang);
  // Cancelling a refused upload would close the connection before the refusal is sent.
  const chunks = request.body?.values({ preventCancel: true });
  const bytes = chunks ? await collectBytes(chunks, lang) : new Uint8Array();
  const type = mediaType(request);
  const opening = decodeText(bytes.subarray(0, OPENING_BYTES));

  const hasParts = opening.startsWith("--") || /boundary=/i.test(request.headers.get("Content-Type") ?? "");
  if (type === "multipart/form-data" && hasParts) {
    return fromForm(await parseMultipart(request, bytes, lang), lang);
  }
  if (/^\s*\{\s*"/.test(opening) || (type.endsWith("json") && /^\s*[{[]/.test(opening))) {
    return fromJson(bytes, lang);
  }
  if (type === URLENCODED && /^[^\s=]+=/.test(opening)) {
    const form = new URLSearchParams(decodeText(bytes));
    // Raw text may open with a line such as `N=4`, but an encoded form holds no blank.
    if (form.has("input") || !/\s/.test(opening)) return fromForm(form, lang);
  }
  return { kind: "raw", input: bytes, fields: {} };
}

/** Whether the body is what `curl -d @file` makes of a file. */
export function mayHaveLostLineEnds(request: Request, { kind, input }: Body): boolean {
  if (kind !== "raw" || typeof input === "string" || mediaType(request) !== URLENCODED) return false;
  return input.length > 0 && !input.includes(LINE_FEED) && !input.includes(CARRIAGE_RETURN);
}

function mediaType(request: Request): string {
  return (request.headers.get("Content-Type") ?? "").split(";")[0].trim().toLowerCase();
}

function fromJson(bytes: Uint8Array, lang: Lang): Body {
  let json: Fields;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch {
    throw badRequest(badJson, lang);
  }
  return { kind: "json", input: checkFields(inputSchema, json, lang).input, fields: json };
}

async function parseMultipart({ headers }: Request, bytes: Uint8Array, lang: Lang): Promise<FormData> {
  try {
    return await new Response(bytes as BodyInit, { headers }).formData();
  } catch {
    throw badRequest(badForm, lang);
  }
}

async function fromForm(form: FormData | URLSearchParams, lang: Lang): Promise<Body> {
  const [field, ...others] = form.getAll("input");
  if (field === undefined || others.length > 0) throw badRequest(badField.input, lang);
  const input = typeof field === "string" ? field : new Uint8Array(await field.arrayBuffer());
  return { kind: "form", input, fields: Object.fromEntries(form) };
}
