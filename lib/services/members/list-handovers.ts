import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadOpenHandovers, whyNotConfirm } from "./handovers";

export interface HandoverView {
  userId: string;
  name: string;
  madeBy: string;
  version: number;
  /** Why the viewer cannot confirm it. */
  obstacle: string | null;
}

/** The accounts that wait for a colleague to confirm who holds them. */
export const listHandovers = defineRead({
  name: "list-handovers",
  input: inCampaignSchema,
  permission: "campaign.read",
  run: async ({ db, actor, input }): Promise<HandoverView[]> =>
    Promise.all(
      (await loadOpenHandovers(db, input.campaignId)).map(async (handover) => ({
        userId: handover.user.id,
        name: handover.user.name,
        madeBy: handover.maker.name,
        version: handover.version,
        obstacle: await whyNotConfirm(db, handover, actor.id),
      })),
    ),
});
