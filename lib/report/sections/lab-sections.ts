import { labWords, oneLine } from "../blocks";
import type { ReportInput, Section } from "../model";

/** They follow the generated sections, whose numbers are therefore the same in every report. */
export function labSections({ narrative }: ReportInput): Section[] {
  return [
    {
      title: "Opinions and interpretations",
      blocks: labWords(narrative.opinions, "The lab's opinion, which is not a test result"),
    },
    ...narrative.sections.map(({ title, text }) => ({
      title: oneLine(title),
      blocks: labWords(text, "A section added by the lab, in its own words"),
    })),
  ].filter(({ blocks }) => blocks.length > 0);
}
