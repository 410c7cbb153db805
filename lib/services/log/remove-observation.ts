import { and, eq } from "drizzle-orm";
import { observations } from "@/db/schema/findings";
import { found } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseNameOf } from "./records";
import { removeObservationSchema } from "./schemas";

export const removeObservation = defineWrite({
  name: "remove-observation",
  input: removeObservationSchema,
  permission: "campaign.annotate",
  async run({ tx, actor, input: { campaignId, observationId: id, reason } }) {
    const [row] = await tx
      .delete(observations)
      .where(and(eq(observations.id, id), eq(observations.campaignId, campaignId)))
      .returning();
    const { subject, at, kind, note } = found(row, "The observation");
    await refuseNameOf(tx, campaignId, subject, reason);
    await inputsChanged(tx, campaignId, actor);
    const before = { subject, at, kind, note };
    return { result: null, audit: { record: { type: "observation", id }, before, reason } };
  },
});
