import { and, eq, gt, ne } from "drizzle-orm";
import { signIns, users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { HOUR_MS, MINUTE_MS } from "@/lib/formats/durations";
import { actorColumns } from "@/lib/platform/authorise";
import { logError } from "@/lib/platform/log";
import type { Actor } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";
import { owesSecondFactor } from "./second-factor-policy";

export const LONGEST_SIGN_IN = 24 * HOUR_MS;
export const TIME_FOR_A_CODE = 10 * MINUTE_MS;

/** Four idle hours end a sign-in. After twelve hours one does, so that nobody is cut off in the middle of their work. */
export function expiry(started: Date, lastSeen: Date): Date {
  const usual = Math.min(+lastSeen + 4 * HOUR_MS, +started + 12 * HOUR_MS);
  return new Date(Math.min(Math.max(usual, +lastSeen + HOUR_MS), +started + LONGEST_SIGN_IN));
}

export interface SignIn {
  id: string;
  /** Null until the code has been given. */
  actor: Actor | null;
  /** The lab requires one-time codes and the user has none, so they can do nothing but set them up. */
  owesSecondFactor: boolean;
}

/** The sign-in as it stands now, or null if it has ended. Asking counts as using it. */
export async function resumeSignIn(id: string): Promise<SignIn | null> {
  const { db } = platform();
  const now = new Date();
  const [row] = await db
    .select({ signIn: signIns, actor: actorColumns, owesSecondFactor })
    .from(signIns)
    .innerJoin(users, eq(users.id, signIns.userId))
    .where(and(eq(signIns.id, id), gt(signIns.expiresAt, now), users.active));
  if (!row) return null;
  const { awaitsCode, createdAt, lastSeenAt } = row.signIn;
  if (!awaitsCode && +now - +lastSeenAt > MINUTE_MS) {
    await db
      .update(signIns)
      .set({ lastSeenAt: now, expiresAt: expiry(createdAt, now) })
      .where(eq(signIns.id, id))
      // A full disk must not stop people from reading.
      .catch((error) => logError(error, "sign-in"));
  }
  return { id, actor: awaitsCode ? null : row.actor, owesSecondFactor: row.owesSecondFactor };
}

export async function endSignIn(signInId: string): Promise<void> {
  await platform().db.delete(signIns).where(eq(signIns.id, signInId));
}

/** Returns how many have ended. */
export async function endSignInsOf(tx: Database, userId: string, except?: string): Promise<number> {
  const ended = await tx
    .delete(signIns)
    .where(and(eq(signIns.userId, userId), except ? ne(signIns.id, except) : undefined))
    .returning({ id: signIns.id });
  return ended.length;
}
