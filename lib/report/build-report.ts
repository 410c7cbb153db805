import { coverOf } from "./cover";
import type { Report, ReportInput } from "./model";
import { numberSections } from "./numbering";
import { checklistSection } from "./sections/checklist";
import { conditionsSection } from "./sections/conditions";
import { consistencySection } from "./sections/consistency";
import { crewSection } from "./sections/crew";
import { findingsSection } from "./sections/findings";
import { labSections } from "./sections/lab-sections";
import { methodSection } from "./sections/method";
import { resultsSection } from "./sections/results";
import { rowsSection } from "./sections/rows";
import { scopeSection } from "./sections/scope";
import { summarySection } from "./sections/summary";
import { termsSection } from "./sections/terms";
import { toeSection } from "./sections/toe";
import { traceabilitySection } from "./sections/traceability";
import { annexSections } from "./study/annex";

const SECTIONS = [
  summarySection,
  scopeSection,
  toeSection,
  conditionsSection,
  crewSection,
  methodSection,
  resultsSection,
  consistencySection,
  findingsSection,
  traceabilitySection,
  labSections,
  checklistSection,
  rowsSection,
  termsSection,
  annexSections,
];

export function buildReport(input: ReportInput): Report {
  return { ...coverOf(input), sections: numberSections(SECTIONS.flatMap((section) => section(input))) };
}
