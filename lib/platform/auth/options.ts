import type { NextAuthOptions } from "next-auth";
import { logError } from "@/lib/platform/log";
import { oidcSettings } from "./oidc-settings";
import { codeProvider, oidcProvider, passwordProvider } from "./providers";
import { type Claims, signInWithIssuer } from "./sign-in-with-issuer";
import { endSignIn, LONGEST_SIGN_IN } from "./sign-ins";

declare module "next-auth" {
  interface Session {
    signInId?: string;
  }
}

/** next-auth's own logger would print claims and tokens. Of a message, only a standard error code is kept. */
function logFailure(during: string, error: Error): void {
  const refusal = /^(invalid_(client|grant|request|scope)|unauthorized_client|access_denied)/.exec(error?.message)?.[0];
  logError(error, refusal ? `${during}: ${refusal}` : during);
}

const oidc = oidcSettings();

/** The token's subject is the id of a sign-in and nothing more. User and role are loaded on every request. */
export const authOptions: NextAuthOptions = {
  session: { strategy: "jwt", maxAge: LONGEST_SIGN_IN / 1000 },
  pages: { signIn: "/sign-in", error: "/sign-in" },
  providers: [passwordProvider, codeProvider, ...(oidc ? [oidcProvider(oidc)] : [])],
  logger: { error: (code, details) => logFailure(code, details instanceof Error ? details : details.error) },
  callbacks: {
    async signIn({ user, account, profile }) {
      if (account?.type !== "oauth") return true;
      const outcome = await signInWithIssuer(profile as Claims).catch((error) => {
        logError(error, "sign-in");
        return { refusal: "failed" };
      });
      if ("refusal" in outcome) return `/sign-in?error=${outcome.refusal}`;
      // next-auth makes this the token's subject.
      user.id = outcome.id;
      return true;
    },
    // No query here: next-auth takes any error for a bad cookie, so a database outage would sign everyone out.
    session: ({ session, token }) => ({ expires: session.expires, signInId: token.sub }),
  },
  events: {
    async signOut({ token }) {
      if (token?.sub) await endSignIn(token.sub);
    },
  },
};
