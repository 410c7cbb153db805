import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { actorOfToken, type TokenActor } from "@/lib/platform/auth/api-tokens";
import { ServiceError } from "@/lib/platform/errors";
import { API_LIMITS } from "./limits";

const requests = new RateLimiterMemory({ points: API_LIMITS.requestsPerMinute, duration: 60 });

/** Whose request this is, by its headers alone. A refusal adds to the answer's `headers`. */
export async function admit(request: Request, headers: Headers): Promise<TokenActor> {
  const secret = /^Bearer +(\S+)$/i.exec(request.headers.get("Authorization") ?? "")?.[1];
  const actor = secret && (await actorOfToken(secret));
  if (!actor) {
    headers.set("WWW-Authenticate", "Bearer");
    throw new ServiceError(
      "signed-out",
      secret
        ? "This token is unknown, expired or revoked, or its user is deactivated."
        : "Send a token as `Authorization: Bearer ubt_…`. You can make one on your account's page.",
    );
  }
  await requests.consume(actor.token.id).catch(({ msBeforeNext }: RateLimiterRes) => {
    headers.set("Retry-After", String(Math.ceil(msBeforeNext / 1000)));
    throw new ServiceError("too-many-attempts", `A token may make ${API_LIMITS.requestsPerMinute} requests a minute.`);
  });
  return actor;
}
