import { inSnapshot } from "@/db/snapshot";
import type { Database } from "@/db/types";
import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadDraft } from "./load-draft";
import { loadIssued, loadLastSubmission, loadSubmission, type Submission } from "./records";
import { changedSinceIssue, voidIfChanged } from "./void-submission";

export interface ReportState {
  /** Of the last submission. */
  state: Submission["state"] | "draft";
  /** The number and revision in force. */
  issued: string | null;
}

export async function loadReportState(db: Database, campaignId: string): Promise<ReportState> {
  await voidIfChanged(db, campaignId);
  const last = await loadLastSubmission(db, campaignId);
  const [inForce] = last ? await loadIssued(db, campaignId) : [];
  return {
    state: last?.state ?? "draft",
    issued: inForce ? `${inForce.issue.number}, revision ${inForce.revision}` : null,
  };
}

export const getReportState = defineRead({
  name: "get-report-state",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, input: { campaignId } }): Promise<ReportState & { changedSinceIssue: boolean }> {
    const state = await loadReportState(db, campaignId);
    const changed = await inSnapshot(db, async (tx) => {
      const [inForce] = await loadIssued(tx, campaignId);
      return inForce
        ? changedSinceIssue(await loadSubmission(tx, inForce, "issued"), await loadDraft(tx, campaignId))
        : [];
    });
    return { ...state, changedSinceIssue: changed.length > 0 };
  },
});
