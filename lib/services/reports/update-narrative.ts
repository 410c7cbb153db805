import { isEqual, pick } from "es-toolkit";
import { narratives } from "@/db/schema/reports";
import { defineWrite } from "@/lib/platform/service";
import type { Narrative } from "@/lib/protocol/particulars";
import { refuseNames } from "@/lib/services/names/keep-out-of-report";
import { loadNarrative } from "./load-particulars";
import { updateNarrativeSchema } from "./schemas";

export const updateNarrative = defineWrite({
  name: "update-narrative",
  input: updateNarrativeSchema,
  permission: "campaign.write-report",
  current: ({ tx, input }) => loadNarrative(tx, input.campaignId),
  async run({ tx, input }, before) {
    const { campaignId, narrative } = input;
    const changed = (Object.keys(narrative) as (keyof Narrative)[]).filter(
      (field) => !isEqual(narrative[field], before.narrative[field]),
    );
    if (changed.length === 0) return { result: { version: before.version }, audit: null };
    await refuseNames(tx, input, { narrative }, before.narrative);

    const written = { narrative, version: before.version + 1 };
    await tx
      .insert(narratives)
      .values({ ...written, campaignId })
      .onConflictDoUpdate({ target: narratives.campaignId, set: written });
    return {
      result: { version: written.version },
      audit: {
        record: { type: "narrative", id: campaignId },
        before: pick(before.narrative, changed),
        after: pick(narrative, changed),
      },
    };
  },
});
