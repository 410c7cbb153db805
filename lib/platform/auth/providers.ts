import { setTimeout as sleep } from "node:timers/promises";
import Credentials from "next-auth/providers/credentials";
import type { OAuthConfig } from "next-auth/providers/oauth";
import { cookies } from "next/headers";
import { z } from "zod";
import { DAY_SECONDS } from "@/lib/formats/durations";
import { OperatorError } from "@/lib/platform/describe-error";
import { isServiceError, parseInput } from "@/lib/platform/errors";
import { logError } from "@/lib/platform/log";
import type { OidcSettings } from "./oidc-settings";
import { signInWithCode } from "./sign-in-with-code";
import type { Claims } from "./sign-in-with-issuer";
import { signInWithPassword } from "./sign-in-with-password";

const MARKS_COOKIE = "upperbound.known";
/** One for each user of a shared tablet. */
const MOST_MARKS = 20;
/** Longer than the history takes to note a failure, which it does only for addresses that exist. */
const REFUSAL_MILLISECONDS = 300;

/** next-auth hands a thrown error's message to the browser, and "CredentialsSignin" for null. */
function authorize<Schema extends z.ZodType>(
  schema: Schema,
  attempt: (input: z.output<Schema>) => Promise<string | null>,
): (credentials: unknown) => Promise<{ id: string } | null> {
  return async (credentials) => {
    const soonestRefusal = sleep(REFUSAL_MILLISECONDS);
    try {
      const id = await attempt(parseInput(schema, credentials));
      return id ? { id } : await soonestRefusal.then(() => null);
    } catch (error) {
      if (isServiceError(error)) throw error;
      throw new Error(logError(error, "sign-in").message);
    }
  };
}

export const passwordProvider = Credentials({
  credentials: { email: {}, password: {} },
  authorize: authorize(z.object({ email: z.string().max(254), password: z.string().max(1024) }), async (input) => {
    const jar = await cookies();
    const marks = jar.get(MARKS_COOKIE)?.value.split(".", MOST_MARKS) ?? [];
    const signIn = await signInWithPassword(input.email, input.password, marks);
    if (!signIn) return null;
    jar.set(MARKS_COOKIE, [...new Set([signIn.mark, ...marks])].slice(0, MOST_MARKS).join("."), {
      httpOnly: true,
      sameSite: "strict",
      secure: process.env.NEXTAUTH_URL?.startsWith("https:"),
      path: "/api/auth",
      maxAge: 365 * DAY_SECONDS,
    });
    return signIn.id;
  }),
});

export const codeProvider = Credentials({
  id: "code",
  credentials: { signInId: {}, code: {} },
  authorize: authorize(z.object({ signInId: z.uuid(), code: z.string().max(100) }), ({ signInId, code }) =>
    signInWithCode(signInId, code),
  ),
});

export function oidcProvider({ issuer, ...client }: OidcSettings): OAuthConfig<Claims> {
  const bare = (address: string): string => address.replace(/\/$/, "");
  return {
    ...client,
    id: "oidc",
    type: "oauth",
    wellKnown: `${bare(issuer)}/.well-known/openid-configuration`,
    authorization: { params: { scope: "openid email" } },
    checks: ["pkce", "state", "nonce"],
    idToken: true,
    userinfo: {
      async request({ client, tokens }) {
        const checked = tokens as Exclude<Parameters<typeof client.userinfo>[0], string>;
        const claims = checked.claims();
        if (bare(claims.iss) !== bare(issuer)) throw new OperatorError("The token is not from UPPERBOUND_OIDC_ISSUER");
        // Some issuers put the address in the token, and others give it only when asked.
        return claims.email ? claims : { ...(await client.userinfo(checked)), iss: claims.iss };
      },
    },
    profile: ({ sub }) => ({ id: sub }),
  };
}
