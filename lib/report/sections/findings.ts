import type { Finding } from "@/lib/protocol/evaluation";
import { heading, paragraph, table } from "../blocks";
import { LEVEL_LABELS } from "../labels";
import type { Block, Cell, ReportInput, Section } from "../model";
import { listCodes } from "../phrases";
import { signed } from "../zoned-time";
import { amendmentsSection } from "./amendments";
import { exclusionsSection } from "./exclusions";
import { rowDecisionBlocks } from "./row-decisions";

/** Their subjects' codes would give away a personal attribute. */
const UNLISTED = ["under-age"];

export function findingNumber(finding: Finding, findings: Finding[]): string {
  return `F${findings.indexOf(finding) + 1}`;
}

/** "F2: The evaluator stepped in (6.1.3)". */
export function citeFinding(finding: Finding, findings: Finding[]): string {
  return `${findingNumber(finding, findings)}: ${finding.title}${finding.clause ? ` (${finding.clause})` : ""}`;
}

function findingRow(finding: Finding, { evaluation, justifications, plan }: ReportInput): Cell[] {
  const { code, level, clause, title, message, subjects, justification } = finding;
  const details = [message];
  if (subjects.length > 0 && !UNLISTED.includes(code)) details.push(`Subjects: ${listCodes(subjects)}`);
  const author = justifications.find((each) => each.code === code);
  if (justification)
    details.push(`The lab's justification${author ? ` (${signed(author, plan.timeZone)})` : ""}: ${justification}`);
  else if (level !== "note") details.push("The lab has given no justification.");
  return [findingNumber(finding, evaluation.findings), LEVEL_LABELS[level], clause ?? "–", { strong: title, details }];
}

function findingBlocks(input: ReportInput): Block[] {
  const { findings } = input.evaluation;
  if (findings.length === 0) return [paragraph("The checks of these inputs gave no findings.")];
  return [
    paragraph(
      "A violation breaks a requirement of the standard or undermines the evidence. A deviation departs from a " +
        "recommendation. A note is for information. A justification explains a finding and does not lift it.",
    ),
    table(
      "Findings, with the lab's justifications",
      { "No.": "text", Level: "text", Clause: "text", Finding: "wide" },
      findings.map((finding) => findingRow(finding, input)),
    ),
  ];
}

function part({ title, blocks }: Section, none: string): Block[] {
  return [heading(title), ...(blocks.length > 0 ? blocks : [paragraph(none)])];
}

export function findingsSection(input: ReportInput): Section {
  return {
    title: "Findings, exclusions and amendments",
    blocks: [
      heading("Findings"),
      ...findingBlocks(input),
      ...part(exclusionsSection(input), "No evaluator excluded a transaction."),
      ...rowDecisionBlocks(input),
      ...part(amendmentsSection(input), "No amendment to the plan is on record."),
    ],
  };
}
