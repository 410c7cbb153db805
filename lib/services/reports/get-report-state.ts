import type { Database } from "@/db/types";
import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadIssued, loadLastSubmission, type Submission } from "./records";
import { voidIfChanged } from "./void-submission";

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
  run: ({ db, input }) => loadReportState(db, input.campaignId),
});
