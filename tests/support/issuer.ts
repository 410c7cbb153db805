import { createHash, generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const CLIENT = { id: "upperbound", secret: "a-test-secret" };
const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");

/** An OpenID Connect issuer on this machine. It insists on PKCE, and vouches for whatever `claims` holds. */
export async function startIssuer() {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const asked = new Map<string, URLSearchParams>();

  function token(form: URLSearchParams, authorization?: string) {
    const request = asked.get(form.get("code")!);
    asked.delete(form.get("code")!);
    const challenge = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    if (authorization !== `Basic ${btoa(`${CLIENT.id}:${CLIENT.secret}`)}`) return { error: "invalid_client" };
    if (request?.get("code_challenge") !== challenge) return { error: "invalid_grant" };
    const iat = Math.floor(Date.now() / 1000);
    const claims = { iss: url, aud: CLIENT.id, iat, exp: iat + 300, nonce: request.get("nonce"), ...issuer.claims };
    const body = `${encode({ alg: "RS256" })}.${encode(claims)}`;
    const signature = sign("sha256", Buffer.from(body), privateKey).toString("base64url");
    return { token_type: "Bearer", access_token: "access", id_token: `${body}.${signature}` };
  }

  const server = createServer(async (request, response) => {
    issuer.requests++;
    const { pathname, searchParams } = new URL(request.url!, url);
    if (pathname === "/authorize") {
      const code = randomUUID();
      asked.set(code, searchParams);
      const answer = new URLSearchParams({ code, state: searchParams.get("state")! });
      return response.writeHead(302, { Location: `${searchParams.get("redirect_uri")}?${answer}` }).end();
    }
    const answers: Record<string, object> = {
      "/.well-known/openid-configuration": {
        issuer: url,
        authorization_endpoint: `${url}/authorize`,
        token_endpoint: `${url}/token`,
        userinfo_endpoint: `${url}/userinfo`,
        jwks_uri: `${url}/keys`,
      },
      "/keys": { keys: [publicKey.export({ format: "jwk" })] },
      "/userinfo": { ...issuer.claims, ...issuer.userinfo },
      "/token": token(new URLSearchParams(await text(request)), request.headers.authorization),
    };
    const answer = answers[pathname] ?? { error: "not_found" };
    response
      .writeHead("error" in answer ? 400 : 200, { "Content-Type": "application/json" })
      .end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const issuer = {
    claims: {} as object,
    /** Claims that it gives only when asked. */
    userinfo: {} as object,
    requests: 0,
    env: {
      UPPERBOUND_OIDC_ISSUER: url,
      UPPERBOUND_OIDC_CLIENT_ID: CLIENT.id,
      UPPERBOUND_OIDC_CLIENT_SECRET: CLIENT.secret,
    },
    stop: () => void server.close(),
  };
  return issuer;
}
