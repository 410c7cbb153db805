import { defineRead } from "@/lib/platform/service";
import type { Availability } from "@/lib/protocol/scheduling/hours";
import { loadDossiers } from "@/lib/services/dossiers/load-dossiers";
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
    const dossiers = await loadDossiers(db, input.campaignId);
    return dossiers.flatMap(({ subject, entry, availability }) => (entry ? { subject, ...availability } : []));
  },
});
