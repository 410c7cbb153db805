import type { Progress, Source } from "@/lib/formats/source";
import { combine } from "@/lib/whitebox/study/combine";
import type { StudyResults } from "@/lib/whitebox/study/results";
import { importScores, type VendorOptions } from "@/lib/whitebox/vendor/import-scores";
import { openStudy, type StudySource } from "./open-study";

interface Input {
  source: StudySource;
  matcher: { id: string; name: string };
  scores: Source;
  options: VendorOptions;
}

export async function readVendorScores(
  { source, matcher, scores, options }: Input,
  onProgress: Progress,
): Promise<StudyResults> {
  const study = await openStudy(source);
  return combine(study, [await importScores(study, matcher, scores, options, onProgress)]);
}
