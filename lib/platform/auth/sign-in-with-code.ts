import { and, eq, gt } from "drizzle-orm";
import { secondFactors, signIns, users } from "@/db/schema/users";
import { LAB_CHAIN, lockChain } from "@/lib/platform/audit";
import { ServiceError } from "@/lib/platform/errors";
import { platform } from "@/lib/platform/platform";
import { isRecoveryCode, spendCode } from "./one-time-codes";
import { openSignIn } from "./open-sign-in";
import { recordFailures } from "./sign-in-history";
import { throttled } from "./throttle";

const lapsed = (): ServiceError => new ServiceError("conflict", "This sign-in has lapsed. Start again.");

/** Exchanges a sign-in that awaits its code for a full one, and gives the new id. Null if the code is wrong. */
export async function signInWithCode(signInId: string, code: string): Promise<string | null> {
  const { db } = platform();
  const waiting = and(eq(signIns.id, signInId), signIns.awaitsCode, gt(signIns.expiresAt, new Date()));
  const [row] = await db
    .select({ user: users, factor: secondFactors, first: signIns.method })
    .from(signIns)
    .innerJoin(users, eq(users.id, signIns.userId))
    .innerJoin(secondFactors, and(eq(secondFactors.userId, users.id), secondFactors.confirmed))
    .where(waiting);
  if (!row) throw lapsed();
  const { user, factor, first } = row;

  const failures = await throttled({ kind: "code", name: user.id, userId: user.id }, () => spendCode(factor, code));
  if (failures > 0) {
    await recordFailures(user, "code", failures);
    return null;
  }
  const method = `${first} and ${isRecoveryCode(code) ? "recovery code" : "code"}`;
  return db.transaction(async (tx) => {
    await lockChain(tx, LAB_CHAIN);
    const [taken] = await tx.delete(signIns).where(waiting).returning();
    const id = taken && (await openSignIn(tx, user, { method, codeGiven: true }));
    if (!id) throw lapsed();
    return id;
  });
}
