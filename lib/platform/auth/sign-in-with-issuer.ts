import { and, eq } from "drizzle-orm";
import { issuerSubjects, users } from "@/db/schema/users";
import { appendAudit, LAB_CHAIN, lockChain } from "@/lib/platform/audit";
import { platform } from "@/lib/platform/platform";
import { openSignIn } from "./open-sign-in";

export interface Claims {
  iss: string;
  sub: string;
  email?: unknown;
  email_verified?: unknown;
}

export type IssuerRefusal = "unverified" | "no-account" | "other-identity";

/** Signs in the user to whom an issuer's checked claims belong. The address counts only the first time. */
export function signInWithIssuer(claims: Claims): Promise<{ id: string } | { refusal: IssuerRefusal }> {
  const { iss: issuer, sub: subject, email, email_verified: verified } = claims;
  return platform().db.transaction(async (tx) => {
    await lockChain(tx, LAB_CHAIN);
    const ofIssuer = eq(issuerSubjects.issuer, issuer);
    const [bound] = await tx
      .select()
      .from(issuerSubjects)
      .where(and(ofIssuer, eq(issuerSubjects.subject, subject)));
    if (!bound && (verified !== true || typeof email !== "string")) return { refusal: "unverified" };

    // Only A to Z, because the lower case of some other letters, such as the kelvin sign, is somebody else's address.
    const address = String(email).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    const [user] = await tx
      .select()
      .from(users)
      .where(and(bound ? eq(users.id, bound.userId) : eq(users.email, address), users.active));
    if (!user?.passwordHash) return { refusal: "no-account" };

    if (!bound) {
      const [made] = await tx
        .insert(issuerSubjects)
        .values({ userId: user.id, issuer, subject })
        .onConflictDoNothing()
        .returning();
      if (!made) return { refusal: "other-identity" };
      const record = { type: "user", id: user.id, name: user.name };
      await appendAudit(tx, LAB_CHAIN, user, "bind-identity", { record, after: { issuer } });
    }
    return { id: (await openSignIn(tx, user, { method: "Single sign-on" }))! };
  });
}
