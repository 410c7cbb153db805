import { labSchema } from "@/lib/protocol/particulars";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import type { StudyResults } from "@/lib/whitebox/study/results";
import { factList, oneLine } from "../blocks";
import { STANDARD } from "../labels";
import type { Report } from "../model";
import { numberSections } from "../numbering";
import { studySections } from "./study-sections";
import { PAPER } from "./uncertainty";

export interface StudyReportInput {
  results: StudyResults;
  /** The lab's own, if the study used one. */
  model?: DistortionModel | null;
  title?: string;
  lab?: Report["lab"];
  softwareVersion: string;
  /** YYYY-MM-DD. */
  date: string;
}

/** A study on its own. It has no number, approver or verdict, so that nobody takes it for a test report. */
export function studyReport({ results, model, title, lab, softwareVersion, date }: StudyReportInput): Report {
  const { matchers, prints } = results;
  return {
    status: `White-box study, informative${prints.synthetic ? " (synthetic prints)" : ""}`,
    watermark: null,
    lab: lab ?? labSchema.parse({}),
    title: oneLine(title || "White-box study of fingerprint matchers"),
    subtitle: `Robustness to perturbed minutiae, after ${PAPER}`,
    notice: `This is not a test report under ${STANDARD}. It gives no verdict on any claim, and nobody has approved or signed it.`,
    facts: factList({
      Date: date,
      Matchers: matchers.map(({ name }) => oneLine(name)).join("\n"),
      Prints: prints.name,
      Software: `Upperbound ${softwareVersion}`,
    }),
    sections: numberSections(studySections(results, model)),
    end: "End of the study",
  };
}
