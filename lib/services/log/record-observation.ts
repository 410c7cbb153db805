import { and, eq } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import { observations } from "@/db/schema/findings";
import { parseTimestamp } from "@/lib/formats/dates";
import { invalidField } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseNameOf } from "./records";
import { recordObservationSchema } from "./schemas";

export const recordObservation = defineWrite({
  name: "record-observation",
  input: recordObservationSchema,
  permission: "campaign.annotate",
  async run({ tx, actor, input: { campaignId, at, ...seen } }) {
    const onRoster = and(eq(crewMembers.campaignId, campaignId), eq(crewMembers.subject, seen.subject));
    if ((await tx.$count(crewMembers, onRoster)) === 0) throw invalidField("subject", "The roster has no such code");
    const { plan } = await loadCampaign(tx, campaignId);
    const time = /^[12]\d{3}-/.test(at) && parseTimestamp(at, "day-first", plan.timeZone);
    if (!time) throw invalidField("at", "Enter a date and a time");
    await refuseNameOf(tx, campaignId, seen.subject, seen.note);

    const after = { ...seen, at: new Date(time.earlier) };
    const [row] = await tx
      .insert(observations)
      .values({ ...after, campaignId })
      .returning({ id: observations.id });
    await inputsChanged(tx, campaignId, actor);
    return { result: { observationId: row!.id }, audit: { record: { type: "observation", id: row!.id }, after } };
  },
});
