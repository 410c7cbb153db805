import { and, desc, eq, getTableColumns } from "drizzle-orm";
import { imports } from "@/db/schema/imports";
import { jobs } from "@/db/schema/jobs";
import { users } from "@/db/schema/users";
import { jobViewColumns, unfinished, type JobView } from "@/lib/platform/jobs/job";
import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { importScoresJob, type ImportPayload } from "./import-scores.job";

export type ImportView = typeof imports.$inferSelect & { importedBy: string };

export interface ImportJobView extends JobView {
  fileName: string;
}

/** Imports, withdrawn ones too, newest first. `jobs` lets a reloaded page find those still being read. */
export const listImports = defineRead({
  name: "list-imports",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, input: { campaignId } }): Promise<{ imports: ImportView[]; jobs: ImportJobView[] }> {
    // Jobs first: one that ends between the two queries then shows twice, and not never.
    const running = await db
      .select({ job: jobViewColumns, payload: jobs.payload })
      .from(jobs)
      .where(and(eq(jobs.campaignId, campaignId), eq(jobs.kind, importScoresJob.name), unfinished))
      .orderBy(desc(jobs.createdAt));
    const rows = await db
      .select({ ...getTableColumns(imports), importedBy: users.name })
      .from(imports)
      .innerJoin(users, eq(users.id, imports.createdBy))
      .where(eq(imports.campaignId, campaignId))
      .orderBy(desc(imports.createdAt));
    return {
      imports: rows,
      jobs: running.map(({ job, payload }) => ({ ...job, fileName: (payload as ImportPayload).name })),
    };
  },
});
