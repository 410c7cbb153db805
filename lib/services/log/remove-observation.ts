import { and, eq } from "drizzle-orm";
import { observations } from "@/db/schema/findings";
import { found, ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { isAutomatic } from "@/lib/protocol/campaign";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseNameOf } from "@/lib/services/names/keep-out-of-history";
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
    if (isAutomatic(kind)) throw new ServiceError("invalid", "This records what was done in the app, and stays.");
    await refuseNameOf(tx, campaignId, subject, reason);
    await inputsChanged(tx, campaignId, actor);
    const before = { subject, at, kind, note };
    return { result: null, audit: { record: { type: "observation", id }, before, reason } };
  },
});
