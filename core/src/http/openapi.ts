// The OpenAPI document. Only the build imports this.

import * as z from "zod/mini";
import type { Problem } from "../problem.ts";
import { descriptions, problems } from "../problems/index.ts";
import { STATUS_TITLES } from "./reply.ts";
import { errorSchema, optionSchemas, requestSchema, resultSchema, schemas } from "./schemas.ts";

const TEXT = { schema: { type: "string" } };
const addressOf = (name: string): string => `#/components/schemas/${name}`;
const named = (name: string): object => ({ schema: { $ref: addressOf(name) } });

/** `dice-stacking` as `DiceStacking`. */
function typeName({ name }: Problem): string {
  const capitalized = name.split("-").map((word) => word[0].toUpperCase() + word.slice(1));
  return capitalized.join("");
}

function namedSchemas(): object {
  const registry = z.registry<{ id: string }>();
  registry.add(requestSchema, { id: "SolveRequest" });
  registry.add(errorSchema, { id: "ErrorDetails" });
  for (const problem of problems) {
    registry.add(resultSchema(problem.name), { id: `${typeName(problem)}Result` });
    registry.add(schemas[problem.name].explanation, { id: `${typeName(problem)}Explanation` });
  }
  // As input, objects stay open, so that a reply can gain a field without breaking a client that validates it.
  const converted = z.toJSONSchema(registry, { uri: addressOf, io: "input" }).schemas;
  return Object.fromEntries(Object.entries(converted).map(([id, schema]) => [id, asPartOfDocument(schema)]));
}

/** Leaves out what only a schema in a file of its own has. */
function asPartOfDocument({ $schema, $id, ...schema }: z.core.JSONSchema.BaseSchema): object {
  return schema;
}

function queryParameters(): object[] {
  return Object.entries(optionSchemas).map(([name, option]) => {
    const { description, ...schema } = z.toJSONSchema(option);
    return { name, in: "query", description, schema: asPartOfDocument(schema) };
  });
}

function operation(problem: Problem): object {
  const { task, input } = descriptions[problem.name];
  const fields = named("SolveRequest");
  const errors = Object.entries(STATUS_TITLES).map(([status, description]) => [
    status,
    { description, content: { "application/problem+json": named("ErrorDetails") } },
  ]);
  return {
    operationId: problem.name,
    summary: problem.title.en,
    description: `${task.en} Input: ${input.en}`,
    parameters: queryParameters(),
    requestBody: {
      required: true,
      content: {
        "text/plain": { ...TEXT, example: problem.sample },
        "application/octet-stream": {},
        "application/json": fields,
        "application/x-www-form-urlencoded": fields,
        "multipart/form-data": fields,
      },
    },
    // Text replies are described in words only: listed as content, they make generated clients type every reply
    // as a possible string.
    responses: {
      200: {
        description:
          "The answer. With `Accept: text/plain`, this reply and every error are plain text instead.",
        headers: { "Server-Timing": TEXT },
        content: { "application/json": named(`${typeName(problem)}Result`) },
      },
      ...Object.fromEntries(errors),
    },
  };
}

export function openApiDocument(info: { title: string; version: string; description: string }): object {
  const paths = problems.map((problem) => [`/api/${problem.name}`, { post: operation(problem) }]);
  return {
    openapi: "3.1.0",
    info,
    paths: Object.fromEntries(paths),
    components: { schemas: namedSchemas() },
  };
}
