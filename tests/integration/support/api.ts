import { Ajv2020 } from "ajv/dist/2020";
import addFormats from "ajv-formats";
import { expect } from "vitest";
import { ENDPOINTS } from "@/app/api/v1/endpoints";
import { handle } from "@/app/api/v1/handle";
import { openApiDocument } from "@/app/api/v1/openapi";
import type { Actor } from "@/lib/platform/permissions";
import { TOKEN_SCOPE_NAMES, type TokenScope } from "@/lib/platform/token-scopes";
import { createToken } from "@/lib/services/registry";
import { PASSWORD } from "./users";

const ajv = new Ajv2020({ strict: false });
addFormats(ajv);
ajv.addSchema(openApiDocument(), "api");

/** The endpoints that have given a successful answer which the OpenAPI document describes. */
export const answered = new Set<string>();

export const newToken = (user: Actor, scopes: TokenScope[] = TOKEN_SCOPE_NAMES, onlyCampaignId?: string) =>
  createToken(user, { name: "Rig", scopes, onlyCampaignId, days: 1, password: PASSWORD });

function holdAgainstDocument(method: string, address: string, status: number, body: unknown) {
  const fits = (path: string) => new RegExp(`^${path.replace(/{\w+}/g, "[^/?]+")}(\\?|$)`).test(address);
  const endpoint = ENDPOINTS.find((each) => each.method === method && fits(each.path));
  if (!endpoint) return;
  const response = ["paths", endpoint.path, method.toLowerCase(), "responses", status < 300 ? status : "default"];
  expect(openApiDocument()).toHaveProperty(response.map(String));
  if (status < 300) answered.add(endpoint.name);
  if (body === undefined) return;
  const pointer = [...response, "content", "application/json", "schema"].map((step) =>
    encodeURIComponent(String(step).replaceAll("/", "~1")),
  );
  const validate = ajv.getSchema(`api#/${pointer.join("/")}`)!;
  validate(body);
  expect(validate.errors).toBeNull();
}

/** Sends requests as "POST /path", under a prefix. Text and bytes go as they are, and anything else as JSON. */
export function client({ secret }: { secret?: string }, prefix = "") {
  return async (route: string, content?: unknown, headers: Record<string, string> = {}) => {
    const [method, path] = route.split(" ") as [string, string];
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    const bytes = content === undefined ? undefined : Buffer.from(isRaw ? content : JSON.stringify(content));
    const response = await handle(
      new Request(`http://lab.test/api/v1${prefix}${path}`, {
        method,
        body: bytes,
        headers: {
          ...(secret && { Authorization: `Bearer ${secret}` }),
          ...(bytes && { "Content-Length": String(bytes.length) }),
          ...headers,
        },
      }),
    );
    const isJson =
      response.headers.get("Content-Type") === "application/json" && !response.headers.has("Content-Disposition");
    const body = isJson ? await response.json() : undefined;
    holdAgainstDocument(method, prefix + path, response.status, body);
    return { status: response.status, headers: response.headers, body, response };
  };
}
