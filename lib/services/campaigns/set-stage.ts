import { eq } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import type { Database } from "@/db/types";
import type { Change } from "@/lib/platform/audit";
import type { Actor } from "@/lib/platform/permissions";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";

/** The version stays, since the plan itself is the same and an open form may still be saved. */
export async function setStage(
  tx: Database,
  campaignId: string,
  actor: Actor,
  stage: { piloted: true } | { frozenAt: Date },
): Promise<Change> {
  await tx
    .update(campaigns)
    .set({ ...stage, version: campaigns.version })
    .where(eq(campaigns.id, campaignId));
  await inputsChanged(tx, campaignId, actor);
  return { record: { type: "campaign", id: campaignId }, after: stage };
}
