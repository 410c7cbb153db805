import type { IncomingMessage } from "node:http";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { foreignHost } from "@/lib/platform/auth/check-host";
import { oidcSettings } from "@/lib/platform/auth/oidc-settings";
import { returnPath } from "@/lib/platform/auth/return-path";
import { expiry } from "@/lib/platform/auth/sign-ins";
import { codeOf } from "../support/one-time-code";

afterEach(() => vi.unstubAllEnvs());

test("the tests' own authenticator gives the code of RFC 6238's first example", () => {
  expect(codeOf("GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ", 0, 59_000)).toBe("287082");
});

test.each([
  [0, 4],
  [7, 11],
  [10, 12],
  [11.5, 12.5],
  [20, 21],
  [23.5, 24],
])("a sign-in last used after %s hours ends after %s", (used, ends) => {
  expect(+expiry(new Date(0), new Date(used * 3_600_000))).toBe(ends * 3_600_000);
});

test.each([
  ["/users?users.q=a%20b", "/users?users.q=a%20b"],
  ["/users?users.q=a&_rsc=1x", "/users?users.q=a"],
  ["https://other.test/users", "/"],
  ["//other.test", "/"],
  ["/.//other.test", "/"],
  ["/sign-in?next=/sign-in", "/"],
  [["/a", "/b"], "/"],
])("after signing in, %s leads to %s", (asked, path) => expect(returnPath(asked)).toBe(path));

test("no address leads off the lab's own origin", () => {
  const part = fc.constantFrom("/", "\\", ".", "..", "\t", "\n", "%2f", "@", ":", "?", "http:", "other.test");
  fc.assert(
    fc.property(fc.array(part), (parts) => new URL(returnPath(parts.join("")), "https://lab.test").host === "lab.test"),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["localhost:3000", true],
  ["192.0.2.7:3000", true],
  ["[::1]:3000", true],
  ["Bench:3000", true],
  ["other.test:3000", false],
  ["localhost.other.test", false],
  ["127.0.0.1:3000@other.test", false],
  [undefined, false],
])("without a public address, is the host %s answered? %s", (host, answered) => {
  expect(foreignHost({ headers: { host } } as IncomingMessage, "bench") === undefined).toBe(answered);
});

test("single sign-on is off by default, and refuses half a configuration or a plain-text issuer", () => {
  expect(oidcSettings()).toBeNull();
  vi.stubEnv("UPPERBOUND_OIDC_ISSUER", "http://localhost.other.test");
  expect(oidcSettings).toThrow(/must be an https address[^]*CLIENT_ID[^]*CLIENT_SECRET/);
});
