import { found } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { crewMemberSchema } from "@/lib/protocol/crew-member";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { loadPool, lockPool } from "@/lib/services/people/records";
import { heedWarnings } from "@/lib/services/people/warnings";
import { warnOfDoubling } from "./choose-person";
import { codesInEvidence, freeCodes } from "./codes-in-evidence";
import { warnOfJoining } from "./expected-crew";
import { loadRoster, refuseSecondCode } from "./records";
import { saveRoster } from "./save-roster";
import { addFromPoolSchema } from "./schemas";

/** Each gets the next free code and the traits that the pool has. Consent is given to one campaign, so it starts blank. */
export const addFromPool = defineWrite({
  name: "add-from-pool",
  input: addFromPoolSchema,
  permission: "campaign.manage-crew",
  async run({ tx, actor, input }) {
    const { campaignId, status } = input;
    await lockPool(tx);
    const roster = await loadRoster(tx, campaignId);
    const pool = new Map((await loadPool(tx)).map((person) => [person.id, person]));
    const picked = [...new Set(input.personIds)].map((id) => found(pool.get(id), "A person"));
    for (const { id } of picked) refuseSecondCode(roster, id);

    const subjects = freeCodes(roster, await codesInEvidence(tx, campaignId), picked.length);
    const edits = picked.map(({ id, traits }, at) => ({
      personId: id,
      member: crewMemberSchema.parse({ ...traits, subject: subjects[at], status }),
    }));
    const members = edits.map(({ member }) => member);
    heedWarnings(input, {
      despiteDuplicate: await warnOfDoubling(tx, roster, picked),
      despiteQuotas: await warnOfJoining(tx, campaignId, roster, members),
    });
    const audit = await saveRoster(tx, campaignId, edits);
    await inputsChanged(tx, campaignId, actor);
    return { result: { subjects }, audit };
  },
});
