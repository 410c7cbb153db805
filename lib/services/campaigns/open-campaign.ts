import { randomUUID } from "node:crypto";
import { campaigns, members } from "@/db/schema/campaigns";
import type { Database } from "@/db/types";
import type { Actor } from "@/lib/platform/permissions";
import type { Plan } from "@/lib/protocol/plan";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";

/** A new campaign, with its creator as the only member. Returns its id. */
export async function openCampaign(tx: Database, actor: Actor, plan: Plan, synthetic = false): Promise<string> {
  const campaignId = randomUUID();
  await tx.insert(campaigns).values({ id: campaignId, plan, synthetic });
  await tx.insert(members).values({ campaignId, userId: actor.id });
  await inputsChanged(tx, campaignId, actor);
  return campaignId;
}
