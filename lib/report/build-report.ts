import { factList } from "./blocks";
import { SYNTHETIC_NOTICE } from "./labels";
import type { Report, ReportInput } from "./model";
import { numberSections } from "./numbering";
import { amendmentsSection } from "./sections/amendments";
import { comparisonsSection } from "./sections/comparisons";
import { deviceSection } from "./sections/device";
import { exclusionsSection } from "./sections/exclusions";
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
  deviceSection,
  comparisonsSection,
  findingsSection,
  exclusionsSection,
  amendmentsSection,
  rowsSection,
  methodSection,
  traceabilitySection,
];

export function buildReport(input: ReportInput): Report {
  const {
    plan,
    date,
    evaluation: { synthetic },
  } = input;
  const notice =
    "This is not an issued report. Nobody has approved it, and its results apply only to the items tested.";
  return {
    status: `Draft results summary${synthetic ? " of synthetic data" : ""}`,
    watermark: input.issue ? null : "Draft",
    lab: input.lab,
    title: plan.name,
    subtitle: "Biometric performance of a mobile device, ISO/IEC TS 19795-9:2019",
    notice: synthetic ? `${SYNTHETIC_NOTICE} ${notice}` : notice,
    facts: factList({
      Date: date,
      Modality: plan.modality.charAt(0).toUpperCase() + plan.modality.slice(1),
      Profile: plan.profile.name,
      "Planned evidence": plan.offlineOnly ? "Offline scores alone" : "Offline scores and device log",
    }),
    sections: numberSections(SECTIONS.map((section) => section(input)).filter(({ blocks }) => blocks.length > 0)),
    end: "End of the results summary",
  };
}
