import { intersection, pick } from "es-toolkit";
import { defineWrite } from "@/lib/platform/service";
import { type Attribute, ATTRIBUTES } from "@/lib/protocol/attributes";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { changePerson, loadPool, lockPool } from "@/lib/services/people/records";
import { refuseIfInEvidence } from "./codes-in-evidence";
import { loadEntry, refuseTakenCode } from "./records";
import { changedFields, saveRoster } from "./save-roster";
import { updateCrewMemberSchema } from "./schemas";

/** A corrected trait also goes to the pool, for later campaigns. The status has its own service, which takes a reason. */
export const updateCrewMember = defineWrite({
  name: "update-crew-member",
  input: updateCrewMemberSchema,
  permission: "campaign.manage-crew",
  current: loadEntry,
  async run({ tx, actor, input: { campaignId, ...input } }, before) {
    const member = { ...input.member, status: before.member.status };
    const changed = changedFields(before.member, member);
    if (changed.length === 0) return { result: { version: before.version }, audit: null };
    if (changed.includes("subject")) {
      refuseTakenCode(before.roster, member.subject);
      await refuseIfInEvidence(tx, campaignId, before.member.subject, "given another code");
    }
    if (before.personId) {
      await lockPool(tx);
      const [person] = await loadPool(tx, before.personId);
      if (person) await changePerson(tx, person, {}, pick(member, intersection(changed, ATTRIBUTES) as Attribute[]));
    }
    const audit = await saveRoster(tx, campaignId, [{ before, member }]);
    await inputsChanged(tx, campaignId, actor);
    return { result: { version: before.version + 1 }, audit };
  },
});
