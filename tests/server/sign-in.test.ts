// Signing in over HTTP, in order: headers and cookies, single sign-on, and recovery from the command line.
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { createDatabase, testServer } from "@/tests/integration/support/postgres";
import { startIssuer } from "../support/issuer";
import { serve, upperbound, visitor } from "./support";

const ADA = { name: "Ada", email: "ada@lab.test", password: "a long enough password" };
const EVE = { sub: "eve-1", email: "Eve@lab.test", email_verified: true };

let data: string;
let database: Awaited<ReturnType<typeof createDatabase>>;
let issuer: Awaited<ReturnType<typeof startIssuer>>;
let server: Awaited<ReturnType<typeof serve>>;
let admin: ReturnType<typeof visitor>;
let invitation: { userId: string; path: string };

beforeAll(async () => {
  data = await mkdtemp(join(tmpdir(), "upperbound-sign-in-"));
  [database, issuer] = await Promise.all([createDatabase(), startIssuer()]);
  server = await serve(data, { DATABASE_URL: database?.url, ...issuer.env });
  admin = visitor(server.origin);
  await vi.waitUntil(() => /token=\S+\n/.test(server.output), 10_000);
  await admin.call("set-up-administrator", { ...ADA, token: /token=(\S+)/.exec(server.output)![1] });
});

afterAll(async () => {
  await server?.stop();
  issuer?.stop();
  await database?.drop();
  await rm(data, { recursive: true });
});

/** Goes to the issuer and back. Gives "signed in", or the error that the sign-in page is told of. */
async function viaIssuer(claims: object, alter = (address: string) => address) {
  issuer.claims = claims;
  const browser = visitor(server.origin);
  const { url } = await (await browser.auth("signin/oidc", { callbackUrl: "/profiles" })).json();
  const back = (await fetch(url, { redirect: "manual" })).headers.get("location")!;
  const arrival = (await browser.request(alter(back).replace(server.origin, ""))).headers.get("location")!;
  if ((await browser.call("list-campaigns")).error) return new URL(arrival, server.origin).searchParams.get("error");
  expect(arrival).toBe(`${server.origin}/profiles`);
  return "signed in";
}

test("a password signs in without a word to the issuer, and no script can read the cookies", async () => {
  const cookies = (await admin.auth("callback/credentials", ADA)).headers.getSetCookie();
  expect(cookies.map((cookie) => cookie.split("=")[0])).toEqual(
    expect.arrayContaining(["next-auth.session-token", "upperbound.known"]),
  );
  for (const cookie of cookies) expect(cookie).toMatch(/(?=.*HttpOnly).*SameSite=(lax|strict)/i);
  invitation = await admin.call("invite-user", { name: "Eve", email: "eve@lab.test", role: "evaluator" });
  expect(invitation.path).toMatch(/^\/welcome#/);
  expect(issuer.requests).toBe(0);
});

test("every page has a nonce of its own on every script, and is not cached", async () => {
  const nonces = new Set();
  for (const path of ["/users", "/welcome", "/nowhere"]) {
    const response = await admin.request(path);
    const scripts = /script-src [^;]+/.exec(response.headers.get("content-security-policy")!)![0];
    expect(scripts).not.toContain("unsafe-inline");
    const nonce = /'nonce-(.+?)'/.exec(scripts)![1];
    nonces.add(nonce);
    for (const tag of (await response.text()).match(/<script[^>]*>/g)!) expect(tag).toContain(`nonce="${nonce}"`);
    expect(response.headers.get("cache-control")).toContain("no-store");
    expect(response.headers.get("x-powered-by")).toBeNull();
  }
  expect(nonces.size).toBe(3);
});

test("a link that was cut short in an escape is no server error", async () => {
  expect((await admin.request("/campaigns/%E0%A4%A/results")).status).toBe(400);
});

test("another site's name is neither answered nor put into a link", async () => {
  const [response] = await once(get(`${server.origin}/sign-in`, { headers: { host: "other.test" } }), "response");
  expect(response.resume().statusCode).toBe(421);
  const providers = await admin.request("/api/auth/providers", { headers: { "x-forwarded-host": "other.test" } });
  expect((await providers.json()).oidc.callbackUrl).toBe(`${server.origin}/api/auth/callback/oidc`);
});

test("single sign-on admits only an invited user with a verified address, and then only that identity", async () => {
  expect(await viaIssuer({ ...EVE, email: "stranger@lab.test" })).toBe("no-account");
  expect(await viaIssuer(EVE)).toBe("no-account");
  await admin.call("choose-password", { token: invitation.path.split("#")[1], password: ADA.password });
  expect(await viaIssuer({ ...EVE, email_verified: "false" })).toBe("unverified");
  issuer.userinfo = EVE;
  expect(await viaIssuer({ sub: EVE.sub })).toBe("signed in");
  expect(await viaIssuer({ ...EVE, sub: "eve-2" })).toBe("other-identity");
  expect(await viaIssuer({ ...EVE, email: "married@lab.test" })).toBe("signed in");
});

test("a wrong state, nonce, audience or issuer is refused, and so is a deactivated user", async () => {
  expect(await viaIssuer(EVE, (address) => address.replace("state=", "state=x"))).toBe("OAuthCallback");
  for (const wrong of [{ nonce: "x" }, { aud: "x" }, { iss: "https://other.test" }, { exp: 1 }])
    expect(await viaIssuer({ ...EVE, ...wrong })).toBe("OAuthCallback");
  await admin.call("set-user-active", { userId: invitation.userId, version: 1, active: false });
  expect(await viaIssuer(EVE)).toBe("no-account");
  expect(server.output).not.toMatch(/eve@|eve-1|eyJ/i);
});

test("recover prints a link, and on the embedded database needs the server stopped", async () => {
  const recover = () => upperbound(["recover", ADA.email, "--data", data], { DATABASE_URL: database?.url });
  if (!testServer) {
    const early = recover();
    expect(await early.exit).toBe(2);
    expect(early.output).toMatch(/running.*Stop it/);
    await server.stop();
  }
  const run = recover();
  expect(await run.exit).toBe(0);
  expect(run.output).toMatch(/^http:\/\/localhost:\d+\/welcome#[\w-]{43}$/m);
});
