import type { Finding } from "@/lib/protocol/evaluation";
import { paragraph } from "../blocks";
import { LEVEL_LABELS } from "../labels";
import type { Block, Cell, ReportInput, Section } from "../model";
import { listCodes } from "../phrases";

function findingRow({ level, clause, title, message, subjects, justification }: Finding): Cell[] {
  const details = [message];
  if (subjects.length > 0) details.push(`Subjects: ${listCodes(subjects)}`);
  if (justification) details.push(`The lab's justification: ${justification}`);
  return [LEVEL_LABELS[level], clause ?? "–", { strong: title, details }];
}

function findingBlocks(findings: Finding[]): Block[] {
  if (findings.length === 0) return [paragraph("The checks of these inputs gave no findings.")];
  return [
    paragraph(
      "A violation breaks a requirement of the standard or undermines the evidence. A deviation departs from a " +
        "recommendation. A note is for information.",
    ),
    {
      kind: "table",
      caption: "Findings, with their clauses of ISO/IEC TS 19795-9:2019",
      columns: [
        { title: "Level", kind: "text" },
        { title: "Clause", kind: "text" },
        { title: "Finding", kind: "wide" },
      ],
      rows: findings.map(findingRow),
    },
  ];
}

export function findingsSection({ evaluation }: ReportInput): Section {
  return { title: "Findings", blocks: findingBlocks(evaluation.findings) };
}
