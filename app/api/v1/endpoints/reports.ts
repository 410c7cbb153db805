import { z } from "zod";
import { downloadIssued } from "@/lib/services/reports/download-issued";
import { exportDraft } from "@/lib/services/reports/export-draft";
import { getReport } from "@/lib/services/reports/get-report";
import { endpoint } from "../endpoint";

const revisionAnswer = z.object({
  revision: z.int(),
  number: z.string(),
  date: z.iso.date(),
  approver: z.string(),
  files: z.record(z.string(), z.object({ sha256: z.string(), size: z.int() })),
});

export const REPORTS = [
  endpoint("GET /campaigns/{campaignId}/report", {
    name: "getReport",
    scope: "reports:read",
    summary: "Where the report stands, and its issued revisions",
    service: getReport,
    answer: z.object({
      state: z.enum(["draft", "in-review", "withdrawn", "returned", "voided", "approved", "issued"]),
      changedSinceIssue: z.boolean(),
      revisions: z.array(revisionAnswer).describe("The one in force first"),
    }),
    async run({ call }) {
      const { submissions, issued, changedSinceIssue } = await call();
      return {
        state: submissions.at(-1)?.state ?? ("draft" as const),
        changedSinceIssue: changedSinceIssue.length > 0,
        revisions: issued.map(({ issue, ...report }) => ({ ...issue, ...report })),
      };
    },
  }),
  endpoint("GET /campaigns/{campaignId}/report/draft", {
    name: "downloadDraft",
    scope: "reports:read",
    summary: "A draft of the campaign as it is now. It is refused while the results are stale",
    service: exportDraft,
    without: ["submissionId"],
    answer: "file",
  }),
  endpoint("GET /campaigns/{campaignId}/report/revisions/{revision}/{file}", {
    name: "downloadIssued",
    scope: "reports:read",
    summary: "An issued report in one format, or its signed evidence bundle",
    service: downloadIssued,
    answer: "file",
  }),
];
