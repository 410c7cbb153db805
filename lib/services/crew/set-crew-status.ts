import { inArray } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { heedWarnings } from "@/lib/services/people/warnings";
import { warnOfJoining } from "./expected-crew";
import { chosenEntries, loadRoster } from "./records";
import { saveRoster } from "./save-roster";
import { setCrewStatusSchema } from "./schemas";

/** Records a drop-out or a withdrawal of consent, calls up reserves, or undoes one of these. */
export const setCrewStatus = defineWrite({
  name: "set-crew-status",
  input: setCrewStatusSchema,
  permission: "campaign.manage-crew",
  async run({ tx, actor, input }) {
    const { campaignId, status, reason } = input;
    const roster = await loadRoster(tx, campaignId);
    const entries = chosenEntries(roster, input.members);
    // In a long selection they would be overlooked.
    const withdrawn = entries.find(({ member }) => member.status === "withdrawn");
    if (withdrawn && status !== "withdrawn" && entries.length > 1) {
      throw new ServiceError(
        "conflict",
        `${withdrawn.member.subject} withdrew their consent. That can be undone only for one person at a time.`,
      );
    }
    const ids = entries.map(({ id }) => id);
    await refuseAnyName(tx, campaignId, reason, inArray(crewMembers.id, ids));
    const edits = entries.map((before) => ({ before, member: { ...before.member, status }, statusReason: reason }));
    const members = edits.map(({ member }) => member);
    heedWarnings(input, { despiteQuotas: await warnOfJoining(tx, campaignId, roster, members) });

    const change = await saveRoster(tx, campaignId, edits);
    if (change) await inputsChanged(tx, campaignId, actor);
    return { result: null, audit: change && { ...change, reason } };
  },
});
