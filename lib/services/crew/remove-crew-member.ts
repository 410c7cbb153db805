import { eq } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { dropSessionsOf } from "@/lib/services/sessions/follow-changes";
import { refuseIfInEvidence } from "./codes-in-evidence";
import { loadEntry } from "./records";
import { removeCrewMemberSchema } from "./schemas";

/** For someone added by mistake. They stay in the pool. */
export const removeCrewMember = defineWrite({
  name: "remove-crew-member",
  input: removeCrewMemberSchema,
  permission: "campaign.manage-crew",
  current: loadEntry,
  async run({ tx, actor, input: { campaignId, reason } }, entry) {
    const { id, member } = entry;
    await refuseIfInEvidence(tx, campaignId, member.subject, "removed");
    await refuseAnyName(tx, campaignId, reason, eq(crewMembers.id, id));
    const also = await dropSessionsOf(tx, id, member.subject);
    await tx.delete(crewMembers).where(eq(crewMembers.id, id));
    await inputsChanged(tx, campaignId, actor);
    return { result: null, audit: { record: { type: "crew-member", id }, before: member, reason, also } };
  },
});
