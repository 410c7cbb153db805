import { pickBy } from "es-toolkit";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { isRecorded } from "@/lib/protocol/composition";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { chosenEntries, loadRoster } from "./records";
import { saveRoster } from "./save-roster";
import { recordPreparationSchema } from "./schemas";

/** Consent, briefing, familiarity and training, for many people at once. It undoes no withdrawal. */
export const recordPreparation = defineWrite({
  name: "record-preparation",
  input: recordPreparationSchema,
  permission: "campaign.prepare-crew",
  async run({ tx, actor, input: { campaignId, members, preparation } }) {
    const given = pickBy(preparation, isRecorded);
    if (Object.keys(given).length === 0) throw new ServiceError("invalid", "Fill in at least one field.");
    const entries = chosenEntries(await loadRoster(tx, campaignId), members);
    const edits = entries.map((before) => ({ before, member: { ...before.member, ...given } }));
    const audit = await saveRoster(tx, campaignId, edits);
    if (audit) await inputsChanged(tx, campaignId, actor);
    return { result: null, audit };
  },
});
