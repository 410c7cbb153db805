import { eq } from "drizzle-orm";
import { z } from "zod";
import { clockOffsets, rowDecisions } from "@/db/schema/placing";
import { defineRead } from "@/lib/platform/service";
import { validFrom } from "@/lib/protocol/placing/clock";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadReview } from "./load-review";
import { queryWaiting } from "./query-waiting";

export type OffsetView = typeof clockOffsets.$inferSelect;
export type DecisionView = typeof rowDecisions.$inferSelect;

/** The rows that wait, with the offsets and the decisions in force. Made from the present inputs, so it is never stale. */
export const listWaitingRows = defineRead({
  name: "list-waiting-rows",
  input: inCampaignSchema.extend({ page: z.int().default(1) }),
  permission: "campaign.read",
  run: async ({ db, input: { campaignId, page } }) => ({
    ...queryWaiting(await loadReview(db, campaignId), page),
    offsets: (await db.select().from(clockOffsets).where(eq(clockOffsets.campaignId, campaignId))).sort(
      (a, b) => validFrom(a) - validFrom(b),
    ),
    decisions: await db
      .select()
      .from(rowDecisions)
      .where(eq(rowDecisions.campaignId, campaignId))
      .orderBy(rowDecisions.at),
  }),
});
