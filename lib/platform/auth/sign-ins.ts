import { and, eq, gt } from "drizzle-orm";
import { signIns, users } from "@/db/schema/users";
import { actorColumns } from "@/lib/platform/authorise";
import type { Actor } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";
import { checkPassword } from "./passwords";

export const SIGN_IN_SECONDS = 12 * 60 * 60;

/** The id of a new sign-in, or null if the address or the password is wrong. */
export async function startSignIn(address: string, password: string): Promise<string | null> {
  const { db } = platform();
  const email = address.trim().toLowerCase();
  const [user] = await db
    .select()
    .from(users)
    .where(and(eq(users.email, email), users.active));
  if (!(await checkPassword(email, password, user?.passwordHash)) || !user) return null;

  const expiresAt = new Date(Date.now() + SIGN_IN_SECONDS * 1000);
  const [signIn] = await db.insert(signIns).values({ userId: user.id, expiresAt }).returning();
  return signIn!.id;
}

export async function endSignIn(signInId: string): Promise<void> {
  await platform().db.delete(signIns).where(eq(signIns.id, signInId));
}

export async function actorOfSignIn(signInId: string): Promise<Actor | null> {
  const [actor] = await platform()
    .db.select(actorColumns)
    .from(signIns)
    .innerJoin(users, eq(users.id, signIns.userId))
    .where(and(eq(signIns.id, signInId), gt(signIns.expiresAt, new Date()), users.active));
  return actor ?? null;
}
