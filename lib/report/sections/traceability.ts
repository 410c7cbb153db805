import { formatCount } from "@/lib/formats/numbers";
import { facts, paragraph } from "../blocks";
import type { Block, ReportInput, Section } from "../model";

export function traceabilitySection({ inputs, softwareVersion }: ReportInput): Section {
  const files: Block = {
    kind: "table",
    caption: "Input files",
    columns: [
      { title: "File and SHA-256", kind: "wide" },
      { title: "Rows", kind: "number" },
    ],
    rows: inputs.map(({ name, sha256, rows }) => [{ strong: name, details: [sha256] }, formatCount(rows)]),
  };
  return {
    title: "Traceability",
    blocks: [
      facts({ Software: `Upperbound ${softwareVersion}` }),
      inputs.length > 0 ? files : paragraph("No file has been imported."),
    ],
  };
}
