import * as z from "zod/mini";
import { parseMine } from "../check.ts";
import { InputError } from "../input-error.ts";
import { LANGS, type Lang, type Wording } from "../language.ts";
import type { Options } from "../solve.ts";
import { badField } from "./wording.ts";

/** The values of a query, a form or a JSON body, not yet checked. */
export type Fields = Record<string, unknown>;

export const optionsSchema = z.object({
  explain: z.optional(z.union([z.boolean(), z.enum(["true", "false"])])),
  mine: z.optional(
    z.union([z.number(), z.string()]).check(z.refine((mine) => parseMine(mine) !== undefined)),
  ),
  lang: z.optional(z.enum(LANGS)),
});

export const inputSchema = z.object({ input: z.string() });

export function badRequest(wording: Wording, lang: Lang): InputError {
  return new InputError("bad-request", null, wording[lang]);
}

/** A form sends an untouched field as a blank, and JSON may send it as null. */
export function withoutBlanks(fields: Fields): Fields {
  const isBlank = (value: unknown): boolean => value === null || (typeof value === "string" && !value.trim());
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value)));
}

export function checkFields<Checked>(schema: z.ZodMiniType<Checked>, fields: unknown, lang: Lang): Checked {
  const checked = schema.safeParse(fields);
  if (checked.success) return checked.data;
  throw badRequest(badField[String(checked.error.issues[0].path[0] ?? "input")], lang);
}

export function toOptions(fields: Fields, lang: Lang): Options {
  const { explain, mine } = checkFields(optionsSchema, fields, lang);
  return { explain: String(explain) === "true", mine, lang };
}
