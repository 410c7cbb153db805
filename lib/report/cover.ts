import type { Period } from "@/lib/protocol/period";
import { factList, oneLine } from "./blocks";
import { describeHandovers } from "./handovers";
import { NOT_RECORDED, STANDARD, SYNTHETIC_NOTICE } from "./labels";
import type { Report, ReportInput } from "./model";
import { planFacts } from "./plan-facts";

export function describePeriod(period: Period | null): string {
  if (!period) return "Not known: no logged transaction counts";
  return period.first === period.last ? period.first : `${period.first} to ${period.last}`;
}

function noticeOf({ issue, evaluation }: ReportInput): string {
  const replaces = issue?.replaces;
  return [
    evaluation.synthetic && SYNTHETIC_NOTICE,
    !issue && "This is not an issued report. Nobody has approved it, and it may change.",
    replaces &&
      `This revision replaces revision ${replaces.revision} of ${replaces.number ?? issue.number}, issued on ${replaces.date}. ` +
        `Reason: ${replaces.reason || NOT_RECORDED}`,
    issue?.selfApproved && "The approver is also an author. No second person reviewed this report.",
    ...describeHandovers(issue, "unconfirmed"),
    "The results apply only to the items tested.",
  ]
    .filter(Boolean)
    .join("\n");
}

/** All of a report but its sections. */
export function coverOf(input: ReportInput): Omit<Report, "sections"> {
  const { plan, issue, date, lab, narrative, evaluation } = input;
  const name = issue ? `Test report ${oneLine(issue.number)}, revision ${issue.revision}` : "Draft test report";
  return {
    status: evaluation.synthetic ? `${name} (synthetic data)` : name,
    watermark: issue ? null : "Draft",
    lab,
    title: oneLine(narrative.title || plan.name),
    subtitle: `Biometric performance of a mobile device, ${STANDARD}`,
    notice: noticeOf(input),
    facts: factList({
      "Report number": issue?.number ?? "Given at approval",
      Revision: issue && String(issue.revision),
      [issue ? "Date of issue" : "Date of this draft"]: date,
      Laboratory: lab.name || NOT_RECORDED,
      Customer: [narrative.customer || NOT_RECORDED, narrative.customerAddress].filter(Boolean).join("\n"),
      "Item tested": [plan.toe.vendor, plan.toe.product, plan.toe.firmware].filter(Boolean).join(", ") || NOT_RECORDED,
      ...planFacts(plan, ["modality", "conditions.party"]),
      Profile: plan.profile.name,
      "Test dates": describePeriod(evaluation.period),
      "Written by": issue && issue.authors.join(", "),
      "Approved by": issue?.approver ?? "Nobody yet",
    }),
    end: "End of the report",
  };
}
