import { hash } from "node:crypto";
import { eq } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import { studyRuns } from "@/db/schema/studies";
import type { Database } from "@/db/types";
import { appendAudit } from "@/lib/platform/audit";
import type { Actor } from "@/lib/platform/permissions";
import type { StudyResults } from "@/lib/whitebox/study/results";
import { jobsOfRun, studyRecord, type RunRow } from "./records";

/** Stores a matcher's results, which take the place of its jobs. */
export async function finishRun(
  tx: Database,
  actor: Actor,
  { id, studyId, name }: RunRow,
  results: StudyResults,
): Promise<null> {
  await tx.update(studyRuns).set({ results }).where(eq(studyRuns.id, id));
  await tx.delete(jobs).where(jobsOfRun({ studyId, runId: id }));
  const sha256 = hash("sha256", JSON.stringify(results));
  await appendAudit(tx, studyId, actor, "finish-study-matcher", {
    record: studyRecord(studyId),
    after: { matcher: name, sha256 },
  });
  return null;
}
