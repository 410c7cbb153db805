import { eq } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import { availabilities } from "@/db/schema/sessions";
import { defineRead } from "@/lib/platform/service";
import { type Availability, availabilitySchema } from "@/lib/protocol/scheduling/hours";
import { inCampaignSchema } from "@/lib/services/schemas";

export interface AvailabilityView {
  subject: string;
  version: number;
  availability: Availability;
}

/** Of everyone on the roster. */
export const listAvailabilities = defineRead({
  name: "list-availabilities",
  input: inCampaignSchema,
  permission: "campaign.book",
  async run({ db, input }): Promise<AvailabilityView[]> {
    const rows = await db
      .select({ subject: crewMembers.subject, version: availabilities.version, stored: availabilities.availability })
      .from(crewMembers)
      .leftJoin(availabilities, eq(availabilities.memberId, crewMembers.id))
      .where(eq(crewMembers.campaignId, input.campaignId));
    return rows.map(({ subject, version, stored }) => ({
      subject,
      version: version ?? 0,
      availability: availabilitySchema.parse(stored ?? {}),
    }));
  },
});
