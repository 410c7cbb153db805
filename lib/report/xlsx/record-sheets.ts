import { ATTRIBUTE_LABELS } from "@/lib/protocol/attributes";
import type { RowAccount } from "@/lib/protocol/counting/reasons";
import { LEVEL_LABELS } from "../labels";
import type { ReportInput } from "../model";
import { claimCell, rateCell, timeCell, type Value } from "./cells";
import type { DataSheet } from "./sheet";

export function crewSheet({ evaluation: { crew } }: ReportInput): DataSheet {
  const share = (count: number): Value[] => [count, rateCell(crew.people > 0 ? count / crew.people : null)];
  return {
    name: "Crew",
    titles: ["Attribute", "Group", "Count", "Share", "Least share", "Most share", "Band set by", "Within the band"],
    rows: [
      ["Crew", crew.tested ? "People tested" : "People recruited", crew.people],
      ["Crew", "Instances", crew.instances],
      ["Roster", "Dropped out", crew.droppedOut],
      ["Roster", "Withdrew consent", crew.withdrawn],
      ["Roster", "Reserves", crew.reserves],
      ...crew.distributions.flatMap(({ attribute, groups, unrecorded }) => [
        ...groups.map(({ group, count, band }) => [
          ATTRIBUTE_LABELS[attribute],
          group,
          ...share(count),
          ...(band ? [claimCell(band.least), claimCell(band.most), band.source, band.within ? "Yes" : "No"] : []),
        ]),
        ...(unrecorded > 0 ? [[ATTRIBUTE_LABELS[attribute], "Not recorded", ...share(unrecorded)]] : []),
      ]),
    ],
  };
}

export function findingsSheet({ evaluation: { findings } }: ReportInput): DataSheet {
  return {
    name: "Findings",
    titles: ["Level", "Code", "Clause", "Finding", "Message", "Subjects", "Justification"],
    rows: findings.map(({ level, code, clause, title, message, subjects, justification }) => [
      LEVEL_LABELS[level],
      code,
      clause,
      title,
      message,
      subjects.join(", "),
      justification,
    ]),
  };
}

export function rowsSheet({ evaluation: { rows } }: ReportInput): DataSheet {
  const account = (source: string, { read, used, leftOut }: RowAccount): Value[][] => [
    [source, "Read", null, read],
    [source, "Used", null, used],
    ...leftOut.map(({ label, rows }) => [source, "Left out", label, rows]),
  ];
  return {
    name: "Rows",
    titles: ["Source", "Account", "Reason", "Rows"],
    rows: [...account("Device log", rows.log), ...account("Scores", rows.scores)],
  };
}

export function exclusionsSheet({ exclusions, plan: { timeZone } }: ReportInput): DataSheet {
  return {
    name: "Exclusions",
    titles: ["Subject", "Instance", "Transaction", "Reason", "Excluded by", "Excluded at"],
    rows: exclusions.map(({ subject, instance, transaction, reason, by, at }) => [
      subject,
      instance,
      transaction,
      reason,
      by,
      timeCell(at, timeZone),
    ]),
  };
}

export function inputsSheet({ inputs, plan: { timeZone } }: ReportInput): DataSheet {
  return {
    name: "Inputs",
    titles: [
      "File",
      "Kind",
      "Rows",
      "SHA-256",
      "Supplier",
      "SDK version",
      "Imported by",
      "Imported at",
      "Withdrawn at",
      "Withdrawn because",
    ],
    rows: inputs.map(({ name, kind, rows, sha256, supplier, sdkVersion, imported, withdrawn }) => [
      name,
      kind,
      rows,
      sha256,
      supplier,
      sdkVersion,
      imported?.by ?? null,
      timeCell(imported?.at, timeZone),
      timeCell(withdrawn?.at, timeZone),
      withdrawn?.reason ?? null,
    ]),
  };
}
