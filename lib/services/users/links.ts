import { hash, randomBytes } from "node:crypto";
import { and, eq, gt } from "drizzle-orm";
import { accountLinks, users, type User } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { HOUR_MS } from "@/lib/formats/durations";
import { ServiceError } from "@/lib/platform/errors";

const HOURS = { invitation: 7 * 24, reset: 24, recovery: 1 };

export interface AccountLink {
  /** From the server's root. The secret is its fragment, which browsers send to no server and so to no proxy's log. */
  path: string;
  expiresAt: string;
}

const hashOf = (token: string): string => hash("sha256", token);

/** A link with which the user chooses a password. It replaces any earlier one. */
export async function issueLink(
  tx: Database,
  userId: string,
  purpose: keyof typeof HOURS,
  issuedBy: string | null,
): Promise<AccountLink> {
  const token = randomBytes(32).toString("base64url");
  const link = { issuedBy, tokenHash: hashOf(token), expiresAt: new Date(Date.now() + HOURS[purpose] * HOUR_MS) };
  await tx
    .insert(accountLinks)
    .values({ userId, ...link })
    .onConflictDoUpdate({ target: accountLinks.userId, set: link });
  return { path: `/welcome#${token}`, expiresAt: link.expiresAt.toISOString() };
}

export async function userOfLink(db: Database, token: string): Promise<User> {
  const [row] = await db
    .select({ user: users })
    .from(accountLinks)
    .innerJoin(users, eq(users.id, accountLinks.userId))
    .where(and(eq(accountLinks.tokenHash, hashOf(token)), gt(accountLinks.expiresAt, new Date()), users.active));
  if (row) return row.user;
  throw new ServiceError("not-found", "This link has been used, has expired or was withdrawn.");
}

/** Whoever made a link may have kept it, so it must not outlast their right to make one. */
export async function withdrawLinksBy(tx: Database, administratorId: string): Promise<void> {
  await tx.delete(accountLinks).where(eq(accountLinks.issuedBy, administratorId));
}
