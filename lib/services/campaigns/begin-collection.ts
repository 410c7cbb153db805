import { eq } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import type { Database } from "@/db/types";
import { appendAudit, type Change } from "@/lib/platform/audit";
import type { Actor } from "@/lib/platform/permissions";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadCampaign } from "./records";

async function freeze(tx: Database, campaignId: string, actor: Actor, frozenAt: Date): Promise<Change> {
  await tx.update(campaigns).set({ frozenAt }).where(eq(campaigns.id, campaignId));
  await inputsChanged(tx, campaignId, actor);
  return { record: { type: "campaign", id: campaignId }, before: { frozenAt: null }, after: { frozenAt } };
}

export const beginCollection = defineWrite({
  name: "begin-collection",
  input: inCampaignSchema,
  permission: "campaign.edit-plan",
  async run({ tx, actor, input: { campaignId } }) {
    const { frozenAt } = await loadCampaign(tx, campaignId);
    return { result: null, audit: frozenAt ? null : await freeze(tx, campaignId, actor, new Date()) };
  },
});

/** Every import calls this, so that nobody sees a result and then fits the plan to it. A pilot's data do not count. */
export async function freezeIfPlanning(tx: Database, campaignId: string, actor: Actor): Promise<void> {
  const { frozenAt, piloted } = await loadCampaign(tx, campaignId);
  if (frozenAt || piloted) return;
  const change = await freeze(tx, campaignId, actor, new Date());
  await appendAudit(tx, campaignId, actor, beginCollection.declaration.name, change);
}
