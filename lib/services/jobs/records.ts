import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import { found } from "@/lib/platform/errors";
import { jobViewColumns, type JobView } from "@/lib/platform/jobs/job";
import type { jobSchema } from "./schemas";

export async function loadJob(
  db: Database,
  { campaignId, jobId }: z.output<typeof jobSchema>,
): Promise<{ job: JobView; payload: unknown }> {
  const [row] = await db
    .select({ job: jobViewColumns, payload: jobs.payload })
    .from(jobs)
    .where(and(eq(jobs.id, jobId), eq(jobs.campaignId, campaignId)));
  return found(row, "The job");
}
