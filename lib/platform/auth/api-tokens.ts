import { hash, randomBytes } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { apiTokens } from "@/db/schema/tokens";
import { users } from "@/db/schema/users";
import { actorColumns, tokenInForce } from "@/lib/platform/authorise";
import type { Actor } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";
import type { TokenGrant } from "@/lib/platform/token-scopes";

/** Last use is noted no more often, so that a read costs no write. */
const NOTE_USE_MS = 60_000;

export type TokenActor = Actor & { token: TokenGrant };

/** The prefix lets a scanner for leaked secrets know one. */
export const newTokenSecret = (): string => `ubt_${randomBytes(32).toString("hex")}`;

export const hashOfToken = (secret: string): string => hash("sha256", secret);

/** Null for a token that is unknown, expired or revoked, or whose user is deactivated. */
export async function actorOfToken(secret: string): Promise<TokenActor | null> {
  const { db } = platform();
  const { id, name, scopes, campaignId, lastUsedAt } = apiTokens;
  const [row] = await db
    .select({ user: actorColumns, token: { id, name, scopes, campaignId }, lastUsedAt })
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .where(and(eq(apiTokens.sha256, hashOfToken(secret)), tokenInForce(), users.active));
  if (!row) return null;
  if (Date.now() - (row.lastUsedAt?.getTime() ?? 0) > NOTE_USE_MS)
    await db.update(apiTokens).set({ lastUsedAt: new Date() }).where(eq(id, row.token.id));
  return { ...row.user, token: row.token as TokenGrant };
}
