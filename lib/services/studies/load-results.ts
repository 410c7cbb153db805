import { and, asc, eq, isNotNull } from "drizzle-orm";
import { studyRuns } from "@/db/schema/studies";
import type { Database } from "@/db/types";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import type { StudyResults } from "@/lib/whitebox/study/results";
import { loadStudy } from "./records";

export interface ResultsSoFar {
  results: StudyResults;
  /** The lab's own, which the previews draw. */
  model: DistortionModel | null;
}

/** The matchers that have finished, side by side. It reads neither the configuration nor the prints. */
export async function resultsSoFar(db: Database, studyId: string): Promise<ResultsSoFar | null> {
  const runs = await db
    .select({ results: studyRuns.results })
    .from(studyRuns)
    .where(and(eq(studyRuns.studyId, studyId), isNotNull(studyRuns.results)))
    .orderBy(asc(studyRuns.position));
  const each = runs.map(({ results }) => results!);
  if (!each[0]) return null;
  const { model } = await loadStudy(db, studyId);
  return { results: { ...each[0], matchers: each.flatMap(({ matchers }) => matchers) }, model };
}
