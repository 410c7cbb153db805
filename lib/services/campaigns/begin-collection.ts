import type { Database } from "@/db/types";
import { appendAudit } from "@/lib/platform/audit";
import { invalidField, ServiceError } from "@/lib/platform/errors";
import type { Actor } from "@/lib/platform/permissions";
import { defineWrite } from "@/lib/platform/service";
import { endOfPilot } from "./pilot-end";
import { loadCampaign } from "./records";
import { beginCollectionSchema } from "./schemas";
import { setStage } from "./set-stage";

/** Freezes the plan, and ends the pilot if there is one. It happens once, or bad results could be called a pilot. */
export const beginCollection = defineWrite({
  name: "begin-collection",
  input: beginCollectionSchema,
  permission: "campaign.edit-plan",
  async run({ tx, actor, input: { campaignId, pilotEnd } }) {
    const campaign = await loadCampaign(tx, campaignId);
    if (campaign.frozenAt) {
      if (pilotEnd) throw new ServiceError("conflict", "Collection has already begun, and its start cannot be moved.");
      return { result: null, audit: null };
    }
    if (pilotEnd && !campaign.piloted) throw invalidField("pilotEnd", "This campaign has no pilot");
    const frozenAt = campaign.piloted ? await endOfPilot(tx, campaign, pilotEnd) : new Date();
    return { result: null, audit: await setStage(tx, campaignId, actor, { frozenAt }) };
  },
});

/** Every import calls this, so that nobody sees a result and then fits the plan to it. A pilot's data do not count. */
export async function freezeIfPlanning(tx: Database, campaignId: string, actor: Actor): Promise<void> {
  const { frozenAt, piloted } = await loadCampaign(tx, campaignId);
  if (frozenAt || piloted) return;
  const change = await setStage(tx, campaignId, actor, { frozenAt: new Date() });
  await appendAudit(tx, campaignId, actor, beginCollection.declaration.name, change);
}
