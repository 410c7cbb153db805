import { eq, type SQL, sql } from "drizzle-orm";
import { evaluations } from "@/db/schema/evaluations";
import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import { found } from "@/lib/platform/errors";
import { jobViewColumns, type JobView } from "@/lib/platform/jobs/job";
import { platform } from "@/lib/platform/platform";
import type { Evaluation } from "@/lib/protocol/evaluation";

/** Another build's evaluation may have other figures and another shape, so it counts as stale and is never read. */
export function evaluationColumns(): { evaluation: SQL<Evaluation | null>; stale: SQL<boolean> } {
  const ours = eq(evaluations.build, platform().build);
  return {
    evaluation: sql`case when ${ours} then ${evaluations.evaluation} end`.mapWith(evaluations.evaluation),
    stale: sql<boolean>`not (${ours} and ${evaluations.evaluatedRevision} = ${evaluations.inputsRevision})`,
  };
}

export interface StoredEvaluation {
  evaluation: Evaluation | null;
  evaluatedAt: Date | null;
  inputsRevision: number;
  stale: boolean;
  job: JobView;
}

export async function loadEvaluation(db: Database, campaignId: string): Promise<StoredEvaluation> {
  const { evaluatedAt, inputsRevision } = evaluations;
  const [row] = await db
    .select({ ...evaluationColumns(), evaluatedAt, inputsRevision, job: jobViewColumns })
    .from(evaluations)
    .innerJoin(jobs, eq(jobs.id, evaluations.jobId))
    .where(eq(evaluations.campaignId, campaignId));
  return found(row, "The campaign");
}
