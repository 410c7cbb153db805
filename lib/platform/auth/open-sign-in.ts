import { and, eq } from "drizzle-orm";
import { signIns, users, type User } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { LAB_CHAIN, lockChain } from "@/lib/platform/audit";
import { hasSecondFactor } from "./second-factor-policy";
import { recordSignIn } from "./sign-in-history";
import { expiry, TIME_FOR_A_CODE } from "./sign-ins";

/**
 * The id of a new sign-in for a user who has proved who they are, which awaits a code if one is due.
 * Null if they have no password, or were deactivated or reset while the proof was being checked.
 */
export async function openSignIn(
  tx: Database,
  user: User,
  { method, codeGiven = false }: { method: string; codeGiven?: boolean },
): Promise<string | null> {
  // Every change to an account holds this lock.
  await lockChain(tx, LAB_CHAIN);
  const [present] = await tx
    .select({ hasSecondFactor })
    .from(users)
    .where(and(eq(users.id, user.id), users.active, eq(users.passwordHash, user.passwordHash ?? "")));
  if (!present) return null;

  const awaitsCode = present.hasSecondFactor && !codeGiven;
  if (!awaitsCode) await recordSignIn(tx, user, method);
  const now = new Date();
  const expiresAt = awaitsCode ? new Date(+now + TIME_FOR_A_CODE) : expiry(now, now);
  const [signIn] = await tx
    .insert(signIns)
    .values({ userId: user.id, method, awaitsCode, createdAt: now, lastSeenAt: now, expiresAt })
    .returning();
  return signIn!.id;
}
