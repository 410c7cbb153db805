import { existsSync } from "node:fs";
import { and, eq, type SQL } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import { uploadPath } from "@/lib/platform/file-store";
import { jobViewColumns, type JobView } from "@/lib/platform/jobs/job";

export const VENDOR_SET = "study-vendor-set";

/** In the temporary area, because it is large and can be made again. */
export const vendorSetPath = (studyId: string): string => uploadPath(`${studyId}-vendor-set`);

export const makingVendorSet = (studyId: string): SQL => and(eq(jobs.studyId, studyId), eq(jobs.kind, VENDOR_SET))!;

/** Null too once its file has been swept away. */
export async function vendorSetJob(db: Database, studyId: string): Promise<JobView | null> {
  const [job] = await db.select(jobViewColumns).from(jobs).where(makingVendorSet(studyId));
  return job && (job.state !== "done" || existsSync(vendorSetPath(studyId))) ? job : null;
}
