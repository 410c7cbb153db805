import { heading, statement } from "../blocks";
import { STANDARD } from "../labels";
import type { ReportInput, Section } from "../model";
import { studySections } from "./study-sections";

const INFORMATIVE =
  `This annex is informative, and outside ${STANDARD}. No verdict, finding or rate elsewhere in this report depends on it. ` +
  "Nor does it show that a matcher named here is the one in the Target of Evaluation.\n" +
  "Its figures are a copy of a separate study's results. “upperbound verify” checks that they are the ones which the " +
  "lab signed, and draws the annex from them, but does not compute them again.";

export function annexSections({ annex }: ReportInput): Section[] {
  if (!annex) return [];
  const parts = studySections(annex.results, annex.model).flatMap(({ title, blocks }) => [heading(title), ...blocks]);
  return [
    {
      title: "White-box study of fingerprint matchers (informative)",
      annex: true,
      blocks: [statement(INFORMATIVE), ...parts],
    },
  ];
}
