import { observations } from "@/db/schema/findings";
import { invalidField } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseNameOf } from "@/lib/services/names/keep-out-of-history";
import { loadAtStation, underWay } from "./records";
import { noteAtStationSchema } from "./schemas";

export const noteAtStation = defineWrite({
  name: "note-at-station",
  input: noteAtStationSchema,
  permission: "campaign.run-sessions",
  async run({ tx, actor, input }) {
    const { campaignId, kind, note } = input;
    const at = await loadAtStation(tx, input);
    underWay(at);
    if (!note) throw invalidField("note", "Say what you saw");
    await refuseNameOf(tx, campaignId, at.subject, note);
    const after = { subject: at.subject, at: new Date(), kind, note };
    const [row] = await tx
      .insert(observations)
      .values({ ...after, campaignId })
      .returning({ id: observations.id });
    await inputsChanged(tx, campaignId, actor);
    const also = [{ record: { type: "session", id: input.sessionId } }];
    return { result: null, audit: { record: { type: "observation", id: row!.id }, after, also } };
  },
});
