import { and, eq } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import type { Database } from "@/db/types";
import { parseTimestamp } from "@/lib/formats/dates";
import { invalidField } from "@/lib/platform/errors";
import { loadCampaign } from "@/lib/services/campaigns/records";

export async function refuseIfOffRoster(db: Database, campaignId: string, subject: string): Promise<void> {
  const onRoster = and(eq(crewMembers.campaignId, campaignId), eq(crewMembers.subject, subject));
  if ((await db.$count(crewMembers, onRoster)) === 0) throw invalidField("subject", "The roster has no such code");
}

/** A form's date and time, which is in the campaign's zone unless it has an offset. */
export async function instantIn(db: Database, campaignId: string, field: string, text: string): Promise<Date> {
  const { plan } = await loadCampaign(db, campaignId);
  const time = /^[12]\d{3}-/.test(text) && parseTimestamp(text, "day-first", plan.timeZone);
  if (!time) throw invalidField(field, "Enter a date and a time");
  return new Date(time.earlier);
}
