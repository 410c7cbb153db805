import type { Report, ReportInput } from "../model";
import { decisionRule, describeSpacing } from "../phrases";
import { describeStanding, standingViolations } from "../standing";
import type { DataSheet } from "./sheet";

/** The cover, and the statements without which the figures would mislead. */
export function aboutSheet(
  report: Omit<Report, "sections">,
  { evaluation, plan, softwareVersion }: ReportInput,
): DataSheet {
  const { method, findings, spacing } = evaluation;
  return {
    name: "About",
    titles: ["Item", "Value"],
    rows: [
      ["Title", report.title],
      ...report.facts.map(({ label, value }) => [label, value]),
      ["Notice", report.notice],
      ["Violations", describeStanding(standingViolations(findings).length)],
      ["Sessions", describeSpacing(spacing)],
      ["Decision rule", decisionRule(method)],
      ["Bootstrap", `${method.replicates} replicates, seed ${method.seed}`],
      ["Time zone", plan.timeZone],
      ["Software", `Upperbound ${softwareVersion}`],
    ].filter(([, value]) => value),
  };
}
