import { formatCount, plural } from "@/lib/formats/numbers";
import type { InputFile } from "@/lib/protocol/particulars";
import { facts, heading, paragraph, table } from "../blocks";
import { describeHandovers } from "../handovers";
import { NOT_RECORDED } from "../labels";
import type { Block, Cell, ReportInput, Section } from "../model";
import { signed, zonedTime } from "../zoned-time";

const KINDS: Record<InputFile["kind"], string> = {
  crew: "Crew",
  log: "Device log",
  scores: "Scores",
  vendor: "Vendor's data",
  folder: "Campaign folder",
};

function fileRow(file: InputFile, timeZone: string): Cell[] {
  const { kind, name, sha256, rows, supplier, sdkVersion, reading, imported, withdrawn } = file;
  const details = [
    `SHA-256 ${sha256}`,
    `Kind: ${KINDS[kind]}`,
    `Supplier: ${supplier || NOT_RECORDED}`,
    (sdkVersion || kind === "scores" || kind === "vendor") && `SDK version: ${sdkVersion || NOT_RECORDED}`,
    ...reading,
    imported && `Imported by ${signed(imported, timeZone)}`,
    withdrawn &&
      `Withdrawn on ${zonedTime(Date.parse(withdrawn.at), timeZone).slice(0, -3)}. ` +
        `Reason: ${withdrawn.reason || NOT_RECORDED}`,
  ];
  const given = details.filter((line) => typeof line === "string");
  return [{ strong: name, details: given }, formatCount(rows)];
}

/** With a third column, a hash would not fit on one line. */
function fileTable(caption: string, files: InputFile[], timeZone: string): Block[] {
  const rows = files.map((file) => fileRow(file, timeZone));
  return rows.length > 0 ? [table(caption, { File: "wide", Rows: "number" }, rows)] : [];
}

export function traceabilitySection({ inputs, annex, softwareVersion, evaluation, issue, plan }: ReportInput): Section {
  const used = inputs.filter(({ withdrawn }) => !withdrawn);
  const withdrawn = inputs.filter((file) => file.withdrawn);
  return {
    title: "Traceability",
    blocks: [
      heading("Input files"),
      ...(inputs.length === 0 ? [paragraph("No file has been imported.")] : []),
      ...fileTable("Files that the results rest on", used, plan.timeZone),
      ...fileTable("Files that were imported and then withdrawn, and do not count", withdrawn, plan.timeZone),
      heading("Checking this report"),
      paragraph(
        "An issued report has an evidence bundle, which the lab signs. The command “upperbound verify” checks the " +
          `bundle's signature and hashes, and recomputes every figure${annex ? " outside the informative annex" : ""} from its data. ` +
          "Ask the lab for the fingerprint of its key, since a bundle cannot vouch for its own.",
      ),
      facts({
        Software: `Upperbound ${softwareVersion}, method version ${evaluation.methodVersion}`,
        Seed: String(evaluation.method.seed),
        "Key fingerprint": issue?.keyFingerprint ?? "Given at approval",
        "Head of the audit trail": issue
          ? `${issue.audit.head}\nAfter ${plural(issue.audit.length, "entry", "entries")}`
          : "Given at approval",
      }),
      ...describeHandovers(issue, "confirmed").map((text) => paragraph(text)),
    ],
  };
}
