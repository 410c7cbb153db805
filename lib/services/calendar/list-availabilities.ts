import { defineRead } from "@/lib/platform/service";
import type { Availability } from "@/lib/protocol/scheduling/hours";
import { loadDossiers } from "@/lib/services/dossiers/load-dossiers";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadIdentities } from "@/lib/services/visits/records";

export interface AvailabilityView {
  subject: string;
  /** Null for someone known only by their code. */
  name: string | null;
  version: number;
  availability: Availability;
}

/** Of everyone on the roster. */
export const listAvailabilities = defineRead({
  name: "list-availabilities",
  input: inCampaignSchema,
  permission: "campaign.book",
  async run({ db, actor, input }): Promise<AvailabilityView[]> {
    const dossiers = await loadDossiers(db, input.campaignId);
    const names = await loadIdentities(db, actor, input.campaignId);
    return dossiers.flatMap(({ subject, entry, availability }) =>
      entry ? { subject, name: names.get(subject)?.name ?? null, ...availability } : [],
    );
  },
});
