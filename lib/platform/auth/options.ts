import type { NextAuthOptions } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { z } from "zod";
import { isServiceError, parseInput } from "@/lib/platform/errors";
import { logError, UNEXPECTED } from "@/lib/platform/log";
import type { Actor } from "@/lib/platform/permissions";
import { actorOfSignIn, endSignIn, SIGN_IN_SECONDS, startSignIn } from "./sign-ins";

declare module "next-auth" {
  interface Session {
    actor: Actor | null;
  }
}

const credentialsSchema = z.object({ email: z.string().max(254), password: z.string().max(1024) });

/** The token's subject is the id of a sign-in and nothing more. User and role are loaded on every request. */
export const authOptions: NextAuthOptions = {
  session: { strategy: "jwt", maxAge: SIGN_IN_SECONDS },
  pages: { signIn: "/sign-in", error: "/sign-in" },
  providers: [
    Credentials({
      credentials: { email: {}, password: {} },
      // next-auth hands a thrown error's message to the browser, and "CredentialsSignin" for null.
      async authorize(credentials) {
        try {
          const { email, password } = parseInput(credentialsSchema, credentials);
          const id = await startSignIn(email, password);
          return id ? { id } : null;
        } catch (error) {
          if (isServiceError(error)) throw error;
          logError(error, "sign-in");
          throw new Error(UNEXPECTED);
        }
      },
    }),
  ],
  callbacks: {
    session: async ({ session, token }) => ({
      expires: session.expires,
      actor: token.sub ? await actorOfSignIn(token.sub) : null,
    }),
  },
  events: {
    async signOut({ token }) {
      if (token?.sub) await endSignIn(token.sub);
    },
  },
};
