import { and, asc, eq, isNotNull } from "drizzle-orm";
import { uniq } from "es-toolkit";
import { jobs } from "@/db/schema/jobs";
import { studies, studyRuns } from "@/db/schema/studies";
import type { Database } from "@/db/types";
import { studiesOf } from "@/lib/platform/authorise";
import { found, ServiceError } from "@/lib/platform/errors";
import { unfinished } from "@/lib/platform/jobs/job";
import type { Actor } from "@/lib/platform/permissions";
import type { StudyResults } from "@/lib/whitebox/study/results";

/** The matchers that have finished, side by side. It reads neither the configuration nor the prints. */
export async function resultsSoFar(db: Database, studyId: string): Promise<StudyResults | null> {
  const runs = await db
    .select({ results: studyRuns.results })
    .from(studyRuns)
    .where(and(eq(studyRuns.studyId, studyId), isNotNull(studyRuns.results)))
    .orderBy(asc(studyRuns.position));
  const each = runs.map(({ results }) => results!);
  if (each.length === 0) return null;
  return {
    ...each[0]!,
    matchers: each.flatMap(({ matchers }) => matchers),
    notes: uniq(each.flatMap(({ notes }) => notes)),
  };
}

/** A study with results and with nothing under way. To whoever may not see it, it does not exist. */
export async function loadFinishedStudy(
  db: Database,
  actor: Actor,
  studyId: string,
): Promise<{ id: string; name: string; results: StudyResults }> {
  const [row] = await db
    .select({ id: studies.id, name: studies.name })
    .from(studies)
    .where(and(eq(studies.id, studyId), studiesOf(actor)));
  const study = found(row, "The study");
  if ((await db.$count(jobs, and(eq(jobs.studyId, studyId), unfinished))) > 0)
    throw new ServiceError("conflict", "This study is still running. Wait for it to end, or cancel it.");
  const results = await resultsSoFar(db, studyId);
  if (!results) throw new ServiceError("conflict", "No matcher has finished this study.");
  return { ...study, results };
}
