import { and, eq } from "drizzle-orm";
import { observations } from "@/db/schema/findings";
import { incidents } from "@/db/schema/visits";
import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";

export interface IncidentView {
  /** An observation's, where there is a subject. */
  id: string;
  at: Date;
  subject: string | null;
  serial: string | null;
  note: string;
}

/** The latest first. */
export const listIncidents = defineRead({
  name: "list-incidents",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, input: { campaignId } }): Promise<IncidentView[]> {
    const ofPeople = await db
      .select()
      .from(observations)
      .where(and(eq(observations.campaignId, campaignId), eq(observations.kind, "incident")));
    const others = await db.select().from(incidents).where(eq(incidents.campaignId, campaignId));
    return [
      ...ofPeople.map(({ id, at, subject, note }) => ({ id, at, subject, serial: null, note })),
      ...others.map(({ id, at, serial, note }) => ({ id, at, subject: null, serial, note })),
    ].sort((a, b) => b.at.getTime() - a.at.getTime());
  },
});
