import { and, asc, eq, isNotNull } from "drizzle-orm";
import { studyRuns } from "@/db/schema/studies";
import type { Database } from "@/db/types";
import type { StudyResults } from "@/lib/whitebox/study/results";

/** The matchers that have finished, side by side. It reads neither the configuration nor the prints. */
export async function resultsSoFar(db: Database, studyId: string): Promise<StudyResults | null> {
  const runs = await db
    .select({ results: studyRuns.results })
    .from(studyRuns)
    .where(and(eq(studyRuns.studyId, studyId), isNotNull(studyRuns.results)))
    .orderBy(asc(studyRuns.position));
  const each = runs.map(({ results }) => results!);
  return each[0] ? { ...each[0], matchers: each.flatMap(({ matchers }) => matchers) } : null;
}
