import { eq } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import type { Database } from "@/db/types";
import { found } from "@/lib/platform/errors";
import { planSchema, type Plan } from "@/lib/protocol/plan";

export interface Campaign {
  id: string;
  plan: Plan;
  synthetic: boolean;
  piloted: boolean;
  frozenAt: Date | null;
  archived: boolean;
  version: number;
  createdAt: Date;
}

export function toCampaign(row: typeof campaigns.$inferSelect): Campaign {
  return { ...row, plan: planSchema.parse(row.plan) };
}

export async function loadCampaign(db: Database, campaignId: string): Promise<Campaign> {
  const [row] = await db.select().from(campaigns).where(eq(campaigns.id, campaignId));
  return toCampaign(found(row, "The campaign"));
}
