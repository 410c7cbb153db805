import { and, eq, ne, sql } from "drizzle-orm";
import { justifications } from "@/db/schema/findings";
import { formatClaim, plural } from "@/lib/formats/numbers";
import { appendAudit } from "@/lib/platform/audit";
import { isLowClaim, STAGE_ONE_FAR, VENDOR_FINDING } from "@/lib/protocol/third-party/stages";
import { freezeIfPlanning } from "@/lib/services/campaigns/begin-collection";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { runTask } from "@/lib/services/run-task";
import { freezeNotice } from "./freeze-notice";
import type { ImportKind } from "./import-kind";

const isRelevance = (campaignId: string): ReturnType<typeof and> =>
  and(eq(justifications.campaignId, campaignId), eq(justifications.code, VENDOR_FINDING), ne(justifications.text, ""));

const RELEVANCE_LAPSES = "The record of relevance was written for other data, so it has to be written again.";

/** The vendor's scores for a second stage. They are read as the crew's are, but against no roster and no crew's file. */
export const vendorImport: ImportKind = {
  keepsOriginal: true,
  read({ inputs, ...request }, control) {
    const apart = { ...inputs, records: { ...inputs.records, crew: [] }, scoreFiles: inputs.vendorFiles };
    return runTask("readScoreFile", { ...request, inputs: apart }, control);
  },
  restsOn: ({ records }) => records.plan.scoreDirection,
  async foresee({ tx, campaignId }, { rows, people }) {
    const campaign = await loadCampaign(tx, campaignId);
    const warnings = [
      !isLowClaim(campaign.plan.claims.far) &&
        `No FAR below ${formatClaim(STAGE_ONE_FAR)} is claimed, so it will not be used.`,
      people === 0 && "It names no subjects, so it cannot support a claim.",
      (await tx.$count(justifications, isRelevance(campaignId))) > 0 && RELEVANCE_LAPSES,
    ];
    const kept = `${plural(rows, "row")} will be kept as the vendor's data, for stage 2. None of the crew's figures changes.`;
    return { changes: [kept, ...freezeNotice(campaign)], warnings: warnings.filter((each) => each !== false) };
  },
  async commit({ tx, campaignId, actor }) {
    await freezeIfPlanning(tx, campaignId, actor);
    const [before] = await tx.select({ text: justifications.text }).from(justifications).where(isRelevance(campaignId));
    if (!before) return {};
    await tx
      .update(justifications)
      .set({ text: "", by: actor.name, at: new Date(), version: sql`${justifications.version} + 1` })
      .where(isRelevance(campaignId));
    const record = { type: "justification", id: VENDOR_FINDING, name: VENDOR_FINDING };
    await appendAudit(tx, campaignId, actor, "justify-finding", { record, before, after: { text: "" } });
    return { warnings: [RELEVANCE_LAPSES] };
  },
};
