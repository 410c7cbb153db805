import { factList } from "./blocks";
import type { Report, ReportInput } from "./model";
import { comparisonsSection } from "./sections/comparisons";
import { findingsSection } from "./sections/findings";
import { methodSection } from "./sections/method";
import { farSection, frrSection } from "./sections/rates";
import { rowsSection } from "./sections/rows";
import { summarySection } from "./sections/summary";
import { traceabilitySection } from "./sections/traceability";

const SECTIONS = [
  summarySection,
  farSection,
  frrSection,
  comparisonsSection,
  findingsSection,
  rowsSection,
  methodSection,
  traceabilitySection,
];

export function buildReport(input: ReportInput): Report {
  const { plan, date } = input;
  return {
    status: "Draft results summary",
    title: plan.name,
    subtitle: "Biometric performance of a mobile device, ISO/IEC TS 19795-9:2019",
    notice: "This is not an issued report. Nobody has approved it, and its results apply only to the items tested.",
    facts: factList({
      Date: date,
      Modality: plan.modality.charAt(0).toUpperCase() + plan.modality.slice(1),
      Profile: plan.profile.name,
      "Planned evidence": plan.offlineOnly ? "Offline scores alone" : "Offline scores and device log",
    }),
    sections: SECTIONS.map((section) => section(input)),
    end: "End of the results summary",
  };
}
