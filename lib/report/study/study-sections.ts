import type { StudyResults } from "@/lib/whitebox/study/results";
import type { Section } from "../model";
import { accuracySections, pointSections } from "./accuracy";
import { answerSection } from "./answer";
import { designSection } from "./design";
import { uncertaintySections } from "./uncertainty";

/** A study as its page, its own report and a campaign's annex show it. The answer comes first. No section has headings. */
export function studySections(results: StudyResults): Section[] {
  return [
    answerSection(results),
    ...accuracySections(results),
    ...uncertaintySections(results),
    designSection(results),
    ...pointSections(results),
  ];
}
