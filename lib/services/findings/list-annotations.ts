import { eq } from "drizzle-orm";
import { exclusions, justifications, observations } from "@/db/schema/findings";
import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";

export type ExclusionView = typeof exclusions.$inferSelect;
export type ObservationView = typeof observations.$inferSelect;
/** Blank `text` is one that was taken back. */
export type JustificationView = typeof justifications.$inferSelect;

/** What the lab has added to the evidence, oldest first. */
export const listAnnotations = defineRead({
  name: "list-annotations",
  input: inCampaignSchema,
  permission: "campaign.read",
  run: async ({ db, input: { campaignId } }) => ({
    exclusions: await db.select().from(exclusions).where(eq(exclusions.campaignId, campaignId)).orderBy(exclusions.at),
    observations: await db
      .select()
      .from(observations)
      .where(eq(observations.campaignId, campaignId))
      .orderBy(observations.at),
    justifications: await db
      .select()
      .from(justifications)
      .where(eq(justifications.campaignId, campaignId))
      .orderBy(justifications.at),
  }),
});
