import { pick, pickBy } from "es-toolkit";
import { defineWrite } from "@/lib/platform/service";
import { ATTRIBUTES } from "@/lib/protocol/attributes";
import { isRecorded } from "@/lib/protocol/composition";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { changePerson } from "@/lib/services/people/records";
import { heedWarnings } from "@/lib/services/people/warnings";
import { choosePerson } from "./choose-person";
import { warnOfJoining } from "./expected-crew";
import { loadRoster, refuseTakenCode } from "./records";
import { saveRoster } from "./save-roster";
import { addCrewMemberSchema } from "./schemas";

export const addCrewMember = defineWrite({
  name: "add-crew-member",
  input: addCrewMemberSchema,
  permission: "campaign.manage-crew",
  async run({ tx, actor, input }) {
    const { campaignId, member } = input;
    const roster = await loadRoster(tx, campaignId);
    refuseTakenCode(roster, member.subject);
    const { person, warning } = await choosePerson(tx, roster, input, member);
    heedWarnings(input, {
      despiteDuplicate: warning,
      despiteQuotas: await warnOfJoining(tx, campaignId, roster, [member]),
    });
    if (person) await changePerson(tx, person, {}, pickBy(pick(member, ATTRIBUTES), isRecorded));
    const audit = await saveRoster(tx, campaignId, [{ member, personId: person?.id }]);
    await inputsChanged(tx, campaignId, actor);
    return { result: { subject: member.subject }, audit };
  },
});
