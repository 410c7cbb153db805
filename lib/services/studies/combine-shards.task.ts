import { combine, type MatcherRun } from "@/lib/whitebox/study/combine";
import type { StudyResults } from "@/lib/whitebox/study/results";
import { openStudy, type StudySource } from "./open-study";

export async function combineShards({ source, run }: { source: StudySource; run: MatcherRun }): Promise<StudyResults> {
  return combine(await openStudy(source), [run]);
}
