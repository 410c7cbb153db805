import { desc, eq, type SQL } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { apiTokens } from "@/db/schema/tokens";
import { users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import type { Plan } from "@/lib/protocol/plan";

export interface TokenView {
  id: string;
  name: string;
  ending: string;
  owner: string;
  scopes: string[];
  /** The name of the only campaign that it is for. */
  campaign: string | null;
  state: "active" | "expired" | "revoked";
  expiresAt: Date;
  lastUsedAt: Date | null;
}

/** Newest first. */
export async function loadTokens(db: Database, which?: SQL): Promise<TokenView[]> {
  const { id, name, ending, scopes, expiresAt, lastUsedAt, revokedAt } = apiTokens;
  const rows = await db
    .select({ id, name, ending, scopes, expiresAt, lastUsedAt, revokedAt, owner: users.name, plan: campaigns.plan })
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .leftJoin(campaigns, eq(campaigns.id, apiTokens.campaignId))
    .where(which)
    .orderBy(desc(apiTokens.createdAt));
  return rows.map(({ plan, revokedAt, ...token }) => ({
    ...token,
    campaign: (plan as Plan | null)?.name ?? null,
    state: revokedAt ? "revoked" : token.expiresAt <= new Date() ? "expired" : "active",
  }));
}
