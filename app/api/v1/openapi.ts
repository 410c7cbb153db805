import { once } from "es-toolkit";
import { z } from "zod";
import type { Endpoint } from "./endpoint";
import { ENDPOINTS } from "./endpoints";
import { jobAnswer } from "./jobs";
import { API_LIMITS } from "./limits";

type JsonSchema = z.core.JSONSchema.JSONSchema;

const errorAnswer = z
  .object({
    error: z.object({
      code: z.string(),
      message: z.string(),
      fields: z.record(z.string(), z.string()).describe("What is wrong with each field, by its dotted path"),
      job: jobAnswer.optional().describe("With `file-refused`"),
    }),
  })
  .meta({ id: "Error" });

const BYTES = { "application/octet-stream": {} };

const IDEMPOTENCY_KEY = {
  name: "Idempotency-Key",
  in: "header",
  description: "A retry with the same key gets the first answer, and changes nothing",
  schema: { type: "string", minLength: 1, maxLength: API_LIMITS.keyLength },
};

/** Converts schemas, and gathers those that have an id. */
class Components {
  readonly schemas: Record<string, unknown> = {};

  convert(schema: z.ZodType, io: "input" | "output"): JsonSchema {
    // Inside a list, so that a schema with an id becomes a reference like any other.
    const converted = z.toJSONSchema(z.array(schema), {
      io,
      unrepresentable: "any",
      override({ zodSchema, jsonSchema }) {
        if (zodSchema._zod.def.type === "date") Object.assign(jsonSchema, { type: "string", format: "date-time" });
        // A format says it better, and answers may gain fields.
        if (jsonSchema.format) delete jsonSchema.pattern;
        if (io === "output" && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      },
    });
    const { items, $defs } = JSON.parse(JSON.stringify(converted).replaceAll("#/$defs/", "#/components/schemas/"));
    Object.assign(this.schemas, $defs);
    return items;
  }

  json(schema: z.ZodType, io: "input" | "output"): object {
    return { "application/json": { schema: this.convert(schema, io) } };
  }
}

function parametersOf({ fields, method }: Endpoint, components: Components): object[] {
  const own = (["path", "query"] as const).flatMap((place) =>
    Object.entries(fields[place]).map(([name, field]) => {
      const schema = components.convert(field, "input");
      const required = place === "path" || !field.safeParse(undefined).success;
      const form = schema.type === "object" ? { content: { "application/json": { schema } } } : { schema };
      return { name, in: place, required, description: schema.description, ...form };
    }),
  );
  return method === "GET" ? own : [...own, IDEMPOTENCY_KEY];
}

function responsesOf({ answer, creates, startsJob }: Endpoint, components: Components): object {
  const refused = { default: { description: "Refused", content: components.json(errorAnswer, "output") } };
  if (!answer) return { 204: { description: "Done" }, ...refused };
  const content = answer === "file" ? { "*/*": {} } : components.json(answer, "output");
  const running = startsJob && { 202: { description: "The job has not ended yet", content } };
  return { [creates ? 201 : 200]: { description: "Done", content }, ...running, ...refused };
}

function operationOf(endpoint: Endpoint, components: Components): object {
  const { name, summary, scope, takesBytes, fields } = endpoint;
  const json = Object.keys(fields.body).length > 0 && components.json(z.strictObject(fields.body), "input");
  const content = takesBytes ? BYTES : json;
  return {
    operationId: name,
    summary,
    tags: [scope.split(":")[0]],
    security: [{ token: [scope] }],
    parameters: parametersOf(endpoint, components),
    ...(content && { requestBody: { required: true, content } }),
    responses: responsesOf(endpoint, components),
  };
}

export const openApiDocument = once((): object => {
  const components = new Components();
  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of ENDPOINTS)
    (paths[endpoint.path] ??= {})[endpoint.method.toLowerCase()] = operationOf(endpoint, components);
  return {
    openapi: "3.1.0",
    info: { title: "Upperbound", version: "1" },
    servers: [{ url: "/api/v1" }],
    paths,
    components: { schemas: components.schemas, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
});
