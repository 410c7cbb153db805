import { and, asc, count, eq, inArray, sql } from "drizzle-orm";
import { sumBy } from "es-toolkit";
import { jobs } from "@/db/schema/jobs";
import { studyRuns } from "@/db/schema/studies";
import type { Database } from "@/db/types";
import type { Refusal } from "@/lib/formats/input-error";
import { runOfJob } from "./records";

export interface RunView {
  id: string;
  studyId: string;
  name: string;
  /** Null for a vendor's scores. */
  matcherId: string | null;
  state: "queued" | "running" | "done" | "failed" | "cancelled";
  /** From 0 to 1. */
  progress: number;
  failure: Refusal | null;
}

/** Three small queries, however many shards there are. */
export async function runViews(db: Database, studyIds: string[]): Promise<RunView[]> {
  const inStudies = inArray(jobs.studyId, studyIds);
  // Jobs first: a matcher that finishes in between then shows as done, and not as one without jobs.
  const tallies = await db
    .select({ runId: runOfJob, state: jobs.state, jobs: count(), done: sql<number>`sum(${jobs.progress})` })
    .from(jobs)
    .where(inStudies)
    .groupBy(runOfJob, jobs.state);
  const failures = await db
    .select({ runId: runOfJob, failure: jobs.failure })
    .from(jobs)
    .where(and(inStudies, eq(jobs.state, "failed")));
  const { id, studyId, name, matcherId } = studyRuns;
  const runs = await db
    .select({ id, studyId, name, matcherId, finished: sql<boolean>`${studyRuns.results} is not null` })
    .from(studyRuns)
    .where(inArray(studyId, studyIds))
    .orderBy(asc(studyRuns.position));

  return runs.map(({ finished, ...run }): RunView => {
    if (finished) return { ...run, state: "done", progress: 1, failure: null };
    const own = tallies.filter(({ runId }) => runId === run.id);
    const has = (wanted: RunView["state"]): boolean => own.some(({ state }) => state === wanted);
    const progress = sumBy(own, ({ done }) => done) / (sumBy(own, (tally) => tally.jobs) || 1);
    const state = (["failed", "running", "cancelled"] as const).find(has) ?? (progress > 0 ? "running" : "queued");
    return { ...run, state, progress, failure: failures.find(({ runId }) => runId === run.id)?.failure ?? null };
  });
}
