import type { Finding } from "@/lib/protocol/evaluation";
import { paragraph } from "../blocks";
import { LEVEL_LABELS } from "../labels";
import type { Block, Cell, ReportInput, Section } from "../model";

function findingRow({ level, clause, title, message, subjects }: Finding): Cell[] {
  const details = subjects.length > 0 ? [message, `Subjects: ${subjects.join(", ")}`] : [message];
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
