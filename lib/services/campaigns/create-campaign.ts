import { randomUUID } from "node:crypto";
import { deviceUnits } from "@/db/schema/plans";
import type { Database } from "@/db/types";
import { authorise } from "@/lib/platform/authorise";
import type { Actor } from "@/lib/platform/permissions";
import { defineWrite } from "@/lib/platform/service";
import type { DeviceUnit } from "@/lib/protocol/campaign";
import { withoutInapplicable } from "@/lib/protocol/plan-fields";
import { loadUnits, recordOf } from "@/lib/services/devices/records";
import { openCampaign } from "./open-campaign";
import { planChange } from "./plan-change";
import { createCampaignSchema } from "./schemas";

async function unitsToCopy(tx: Database, actor: Actor, source: string): Promise<DeviceUnit[]> {
  await authorise(tx, actor, "campaign.read", { campaignId: source });
  return (await loadUnits(tx, source)).map(recordOf);
}

export const createCampaign = defineWrite({
  name: "create-campaign",
  input: createCampaignSchema,
  permission: "lab.create-campaign",
  async run({ tx, actor, input: { plan: given, copyOf } }) {
    // A copy may have changed its modality.
    const plan = copyOf ? withoutInapplicable(given) : given;
    const devices = copyOf ? await unitsToCopy(tx, actor, copyOf) : [];
    const campaignId = await openCampaign(tx, actor, plan);
    const { record, after, also = [] } = planChange(campaignId, undefined, plan);
    for (const unit of devices) {
      const id = randomUUID();
      await tx.insert(deviceUnits).values({ ...unit, id, campaignId });
      also.push({ record: { type: "device-unit", id }, after: unit });
    }
    return {
      result: { campaignId },
      audit: { chain: campaignId, record, after: { ...(after as object), copyOf }, also },
    };
  },
});
