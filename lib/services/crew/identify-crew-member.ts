import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { loadPool } from "@/lib/services/people/records";
import { heedWarnings } from "@/lib/services/people/warnings";
import { choosePerson } from "./choose-person";
import { loadEntry } from "./records";
import { saveRoster } from "./save-roster";
import { identifyCrewMemberSchema } from "./schemas";

/** Says who is behind a code, for the first time or in place of a duplicate. What the campaign recorded stays. */
export const identifyCrewMember = defineWrite({
  name: "identify-crew-member",
  input: identifyCrewMemberSchema,
  permission: "campaign.manage-crew",
  current: loadEntry,
  async run({ tx, input }, before) {
    const { id, personId, member, roster } = before;
    if (personId && (await loadPool(tx, personId)).length === 0)
      throw new ServiceError("conflict", `The identity of ${member.subject} was erased, and cannot be put back.`);
    const others = roster.filter((entry) => entry.id !== id);
    const { person, warning } = await choosePerson(tx, others, input, member);
    heedWarnings(input, { despiteDuplicate: warning });
    return { result: null, audit: await saveRoster(tx, input.campaignId, [{ before, member, personId: person!.id }]) };
  },
});
