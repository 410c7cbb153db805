import { calls } from "@/db/schema/visits";
import { defineWrite } from "@/lib/platform/service";
import { memberIdOf } from "./records";
import { recordCallSchema } from "./schemas";

export const recordCall = defineWrite({
  name: "record-call",
  input: recordCallSchema,
  permission: "campaign.read-identities",
  async run({ tx, actor, input: { campaignId, subject, outcome } }) {
    const memberId = await memberIdOf(tx, campaignId, subject);
    const [row] = await tx
      .insert(calls)
      .values({ campaignId, memberId, outcome, by: actor.name, at: new Date() })
      .returning({ id: calls.id });
    return { result: null, audit: { record: { type: "call", id: row!.id }, after: { subject, outcome } } };
  },
});
