import { and, eq } from "drizzle-orm";
import { incidents } from "@/db/schema/visits";
import { found } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { removeIncidentSchema } from "./schemas";

export const removeIncident = defineWrite({
  name: "remove-incident",
  input: removeIncidentSchema,
  permission: "campaign.annotate",
  async run({ tx, input: { campaignId, incidentId: id, reason } }) {
    await refuseAnyName(tx, campaignId, reason);
    const [row] = await tx
      .delete(incidents)
      .where(and(eq(incidents.id, id), eq(incidents.campaignId, campaignId)))
      .returning();
    const { serial, at, note } = found(row, "The incident");
    return { result: null, audit: { record: { type: "incident", id }, before: { serial, at, note }, reason } };
  },
});
