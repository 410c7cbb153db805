import { desc, eq } from "drizzle-orm";
import { amendments } from "@/db/schema/plans";
import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";

/** Newest first. */
export const listAmendments = defineRead({
  name: "list-amendments",
  input: inCampaignSchema,
  permission: "campaign.read",
  run: ({ db, input }) =>
    db.select().from(amendments).where(eq(amendments.campaignId, input.campaignId)).orderBy(desc(amendments.at)),
});
