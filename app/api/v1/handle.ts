import { answerWith } from "@/app/api/respond";
import { ServiceError } from "@/lib/platform/errors";
import type { JobView } from "@/lib/platform/jobs/job";
import type { CallOptions } from "@/lib/platform/service";
import { admit } from "./admit";
import { type Endpoint, requireScope } from "./endpoint";
import { ENDPOINTS } from "./endpoints";
import { statusOfJob } from "./jobs";
import { API_LIMITS } from "./limits";
import { openApiDocument } from "./openapi";
import { readInput } from "./read-input";

const ROUTES = ENDPOINTS.map((endpoint) => ({
  endpoint,
  pattern: new RegExp(`^/api/v1${endpoint.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
}));

function route(method: string, address: string, headers: Headers): [Endpoint, Record<string, string>] {
  const here = ROUTES.filter(({ pattern }) => pattern.test(address));
  if (here.length === 0)
    throw new ServiceError("not-found", "There is no such endpoint. /api/v1/openapi.json lists them.");
  const chosen = here.find(({ endpoint }) => endpoint.method === method);
  if (chosen) return [chosen.endpoint, { ...chosen.pattern.exec(address)!.groups }];
  headers.set("Allow", here.map(({ endpoint }) => endpoint.method).join(", "));
  throw new ServiceError("method-not-allowed", `This address takes ${headers.get("Allow")}.`);
}

/** Each token has keys of its own, so that two rigs of one user can both count from 1. */
function keyOf(request: Request, tokenId: string): string | undefined {
  const key = request.headers.get("Idempotency-Key");
  if (key === null) return undefined;
  if (key.length > 0 && key.length <= API_LIMITS.keyLength) return `${tokenId} ${key}`;
  throw new ServiceError("invalid", `An Idempotency-Key has 1 to ${API_LIMITS.keyLength} characters.`);
}

/** Answers any request to /api/v1. The body is read last, once the token and its scope have passed. */
export function handle(request: Request): Promise<Response> {
  const method = request.method === "HEAD" ? "GET" : request.method;
  const address = new URL(request.url).pathname;
  const headers = new Headers();
  return answerWith(async () => {
    if (method === "GET" && address === "/api/v1/openapi.json") return { result: openApiDocument() };
    const [endpoint, segments] = route(method, address, headers);
    const actor = await admit(request, headers);
    requireScope(actor, endpoint.scope);
    const idempotencyKey = keyOf(request, actor.token.id);
    const input = await readInput(endpoint, request, segments);
    const call = (more?: object, options?: CallOptions): Promise<unknown> =>
      endpoint.service(actor, { ...input, ...more }, { idempotencyKey, ...options });
    const outcome = await endpoint.run({ actor, input, request, call } as never);

    const { answer, startsJob, creates } = endpoint;
    if (!answer) return { result: null, status: 204 };
    const result = answer === "file" ? outcome : answer.parse(outcome);
    return { result, status: startsJob ? statusOfJob(result as JobView) : creates ? 201 : 200 };
  }, headers);
}
