// The replies' schemas and the OpenAPI document made from them. Only the build and the tests import this.

import * as z from "zod/mini";
import type { Check } from "../check.ts";
import type { Problem } from "../problem.ts";
import { problems } from "../problems/index.ts";
import type { Note } from "../reading/read.ts";
import { inputSchema, optionsSchema } from "./options.ts";
import { STATUS_TITLES } from "./reply.ts";

const noteSchema: z.ZodMiniType<Note> = z.object({ code: z.string(), line: z.int(), message: z.string() });

const checkSchema: z.ZodMiniType<Check> = z.object({
  mine: z.union([z.int(), z.string()]),
  correct: z.boolean(),
  searched: z.boolean(),
  suspects: z.array(z.object({ code: z.string(), message: z.string() })),
  message: z.string(),
});

export const errorSchema = z.object({
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  code: z.string(),
  line: z.nullable(z.int()),
});

export async function resultSchema(name: string): Promise<z.ZodMiniType> {
  const { explanationSchema } = await import(`../problems/${name}/schema.ts`);
  return z.object({
    problem: z.literal(name),
    count: z.int(),
    answer: z.int(),
    notes: z.array(noteSchema),
    explanation: z.optional(explanationSchema),
    check: z.optional(checkSchema),
  });
}

const OPTION_DESCRIPTIONS: Record<keyof typeof optionsSchema.shape, string> = {
  explain: "Adds the working.",
  mine: "Your own answer, an integer of any length. Adds a check of it. Blank means absent.",
  lang: "The language of every message.",
};

const TEXT = { schema: { type: "string" } };

function content(schema: z.ZodMiniType, io: "input" | "output"): { schema: object } {
  const { $schema, ...jsonSchema } = z.toJSONSchema(schema, { io });
  return { schema: jsonSchema };
}

async function operation({ name, statement, sample }: Problem): Promise<object> {
  const fields = content(z.extend(optionsSchema, inputSchema.shape), "input");
  const errors = Object.entries(STATUS_TITLES).map(([status, description]) => [
    status,
    {
      description,
      content: { "application/problem+json": content(errorSchema, "output"), "text/plain": TEXT },
    },
  ]);
  return {
    operationId: name,
    summary: statement.title.en,
    description: `${statement.task.en} Input: ${statement.input.en}`,
    parameters: Object.entries(optionsSchema.shape).map(([option, schema]) => ({
      name: option,
      in: "query",
      description: OPTION_DESCRIPTIONS[option as keyof typeof OPTION_DESCRIPTIONS],
      ...content(schema, "input"),
    })),
    requestBody: {
      required: true,
      content: {
        "text/plain": { ...TEXT, example: sample },
        "application/octet-stream": {},
        "application/json": fields,
        "application/x-www-form-urlencoded": fields,
        "multipart/form-data": fields,
      },
    },
    responses: {
      200: {
        description: "The answer.",
        headers: { "Server-Timing": TEXT },
        content: { "application/json": content(await resultSchema(name), "output"), "text/plain": TEXT },
      },
      ...Object.fromEntries(errors),
    },
  };
}

export async function openApiDocument(info: {
  title: string;
  version: string;
  description: string;
}): Promise<object> {
  const paths = problems.map(async (problem) => [`/api/${problem.name}`, { post: await operation(problem) }]);
  return { openapi: "3.1.0", info, paths: Object.fromEntries(await Promise.all(paths)) };
}
