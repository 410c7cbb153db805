import { and, eq, isNotNull, isNull, ne } from "drizzle-orm";
import { apiTokens } from "@/db/schema/tokens";
import { accountPolicy, failedAttempts, issuerSubjects, secondFactors, users, type User } from "@/db/schema/users";
import type { Database } from "@/db/types";
import type { RecordChange } from "@/lib/platform/audit";
import { endSignInsOf } from "@/lib/platform/auth/sign-ins";
import { found, invalidField, ServiceError } from "@/lib/platform/errors";

export const userRecord = ({ id, name }: Pick<User, "id" | "name">): RecordChange["record"] => ({
  type: "user",
  id,
  name,
});

export async function loadUser(db: Database, userId: string): Promise<User> {
  const [user] = await db.select().from(users).where(eq(users.id, userId));
  return found(user, "The user");
}

export const emailTaken = (): ServiceError => invalidField("email", "Another user has this email address");

export async function insertUser(tx: Database, account: typeof users.$inferInsert): Promise<User> {
  const [user] = await tx.insert(users).values(account).onConflictDoNothing().returning();
  if (!user) throw emailTaken();
  return user;
}

/** Ends the user's sign-ins and tokens, in case the old password was known to someone else, and any wait after wrong ones. */
export async function replacePassword(tx: Database, userId: string, passwordHash: string | null): Promise<void> {
  // The version stays, because no form that an administrator has open shows the password.
  await tx.update(users).set({ passwordHash, version: users.version }).where(eq(users.id, userId));
  await endSignInsOf(tx, userId);
  await revokeTokensOf(tx, userId);
  await tx.delete(failedAttempts).where(eq(failedAttempts.userId, userId));
}

export async function revokeTokensOf(tx: Database, userId: string): Promise<void> {
  const unrevoked = and(eq(apiTokens.userId, userId), isNull(apiTokens.revokedAt));
  await tx.update(apiTokens).set({ revokedAt: new Date() }).where(unrevoked);
}

/** Takes away every way in that somebody else might hold. The second factor goes only when asked. */
export async function resetAccess(tx: Database, userId: string, clearSecondFactor: boolean): Promise<void> {
  await replacePassword(tx, userId, null);
  await tx.delete(issuerSubjects).where(eq(issuerSubjects.userId, userId));
  if (clearSecondFactor) await tx.delete(secondFactors).where(eq(secondFactors.userId, userId));
}

/** Call it before a user stops being an active administrator. One who has no password yet does not count. */
export async function requireAnotherAdministrator(tx: Database, userId: string): Promise<void> {
  const able = and(eq(users.role, "administrator"), users.active, isNotNull(users.passwordHash));
  if ((await tx.$count(users, and(able, ne(users.id, userId)))) === 0)
    throw new ServiceError("conflict", "This is the last administrator. Appoint another first.");
}

export async function secondFactorRequired(db: Database): Promise<boolean> {
  return (await db.$count(accountPolicy, eq(accountPolicy.requireSecondFactor, true))) > 0;
}
