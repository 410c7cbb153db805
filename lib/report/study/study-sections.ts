import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import type { StudyResults } from "@/lib/whitebox/study/results";
import type { Section } from "../model";
import { accuracySections, pointSections } from "./accuracy";
import { answerSection } from "./answer";
import { designSection } from "./design";
import { limitSection } from "./limits";
import { previewSections } from "./previews";
import { uncertaintySections } from "./uncertainty";

/**
 * A study as its page, its own report and a campaign's annex show it. The answer comes first. No section has headings.
 * `model` is the lab's own, if the study used one: without it there are no previews.
 */
export function studySections(results: StudyResults, model?: DistortionModel | null): Section[] {
  return [
    answerSection(results),
    ...accuracySections(results),
    ...uncertaintySections(results),
    limitSection(results),
    ...previewSections(results, model ?? ourModel()),
    designSection(results),
    ...pointSections(results),
  ];
}
