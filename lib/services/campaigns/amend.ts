import { amendments } from "@/db/schema/plans";
import type { Database } from "@/db/types";
import { invalidField, ServiceError } from "@/lib/platform/errors";
import { type Actor, can } from "@/lib/platform/permissions";
import type { Amendment } from "@/lib/protocol/campaign";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { loadCampaign } from "./records";

/** Once the plan is frozen, these changes need a reason and are kept for the report. Before that they are free. */
export async function amendIfFrozen(
  tx: Database,
  actor: Actor,
  { campaignId, reason }: { campaignId: string; reason?: string },
  changes: Amendment["changes"],
): Promise<void> {
  if (reason) await refuseAnyName(tx, campaignId, reason);
  if (changes.length === 0 || !(await loadCampaign(tx, campaignId)).frozenAt) return;
  const fields = changes.map(({ field }) => field).join("; ");
  if (!can(actor, "campaign.edit-plan")) {
    throw new ServiceError("forbidden", `Collection has begun, so only a lab manager can amend this (${fields}).`);
  }
  if (!reason) throw invalidField("reason", `Collection has begun, so give a reason for this amendment (${fields})`);
  await tx.insert(amendments).values({ campaignId, changes, reason, by: actor.name, at: new Date() });
}
