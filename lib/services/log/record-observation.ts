import { observations } from "@/db/schema/findings";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseNameOf } from "@/lib/services/names/keep-out-of-history";
import { instantIn, refuseIfOffRoster } from "./records";
import { recordObservationSchema } from "./schemas";

export const recordObservation = defineWrite({
  name: "record-observation",
  input: recordObservationSchema,
  permission: "campaign.annotate",
  async run({ tx, actor, input: { campaignId, at, ...seen } }) {
    await refuseIfOffRoster(tx, campaignId, seen.subject);
    const after = { ...seen, at: await instantIn(tx, campaignId, "at", at) };
    await refuseNameOf(tx, campaignId, seen.subject, seen.note);

    const [row] = await tx
      .insert(observations)
      .values({ ...after, campaignId })
      .returning({ id: observations.id });
    await inputsChanged(tx, campaignId, actor);
    return { result: { observationId: row!.id }, audit: { record: { type: "observation", id: row!.id }, after } };
  },
});
