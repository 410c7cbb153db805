import { labWords, paragraph, statement } from "../blocks";
import { STANDARD } from "../labels";
import type { ReportInput, Section } from "../model";

export function scopeSection({ plan, narrative }: ReportInput): Section {
  return {
    title: "Purpose and scope",
    blocks: [
      ...labWords(narrative.purpose),
      paragraph(
        `This report gives the accuracy of ${plan.modality} verification on a mobile device: how often it accepts ` +
          "the wrong person, and how often it rejects the right one. Resistance to presentation attacks was not " +
          `tested. Clause numbers in brackets are those of ${STANDARD}.`,
      ),
      statement(
        "The test was checked against the clauses listed in Annex A of this report. The report makes no claim of " +
          "conformity to any other part of the standard, such as the rest of clause 6 or the standard's own annexes.",
      ),
    ],
  };
}
