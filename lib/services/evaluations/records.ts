import { eq } from "drizzle-orm";
import { evaluations } from "@/db/schema/evaluations";
import { jobs } from "@/db/schema/jobs";
import { stampOf } from "@/db/stamps";
import type { Database } from "@/db/types";
import { found } from "@/lib/platform/errors";
import { type JobView, jobViewColumns } from "@/lib/platform/jobs/job";
import { platform } from "@/lib/platform/platform";
import { remember } from "@/lib/platform/remember";
import type { Evaluation } from "@/lib/protocol/evaluation";

export interface StoredEvaluation {
  evaluation: Evaluation | null;
  evaluatedAt: Date | null;
  inputsRevision: number;
  stale: boolean;
  job: JobView;
}

export async function loadEvaluation(db: Database, campaignId: string): Promise<StoredEvaluation> {
  const own = eq(evaluations.campaignId, campaignId);
  const readStamp = (): Promise<string> => stampOf(db, campaignId, [evaluations]);
  const { stamp, row } = await remember(db, { name: `evaluation ${campaignId}`, readStamp }, async () => ({
    stamp: await readStamp(),
    row: found((await db.select().from(evaluations).where(own))[0], "The campaign"),
  }));
  const [job] = await db.select(jobViewColumns).from(jobs).where(eq(jobs.id, row.jobId));
  // Another build's evaluation may have other figures and another shape, so it counts as stale and is never read.
  const isOurs = row.build === platform().build;
  const stale = !isOurs || row.evaluatedRevision !== row.inputsRevision;
  // The job may have committed since the row was read.
  if (stale && job!.state === "done" && stamp !== (await readStamp())) return loadEvaluation(db, campaignId);
  return {
    evaluation: isOurs ? row.evaluation : null,
    evaluatedAt: row.evaluatedAt,
    inputsRevision: row.inputsRevision,
    stale,
    job: job!,
  };
}
