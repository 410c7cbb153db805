import { reportComments } from "@/db/schema/reports";
import { defineWrite } from "@/lib/platform/service";
import { refuseKnownNames } from "@/lib/services/names/keep-out-of-report";
import { commentSchema } from "./schemas";

/** Comments are no part of the report, so they void nothing and make nobody an author. */
export const commentOnReport = defineWrite({
  name: "comment-on-report",
  input: commentSchema,
  permission: "campaign.read",
  async run({ tx, actor, input }) {
    const { campaignId, text } = input;
    await refuseKnownNames(tx, actor, input, { text });
    const [row] = await tx.insert(reportComments).values({ campaignId, text, createdBy: actor.id }).returning();
    return { result: null, audit: { record: { type: "comment", id: row!.id }, after: { text } } };
  },
});
