import { formatCount } from "@/lib/formats/numbers";
import type { ReportInput, Section } from "../model";

export function rowsSection({ evaluation }: ReportInput): Section {
  const { read, used, leftOut } = evaluation.rows.scores;
  return {
    title: "Account of rows",
    blocks: [
      {
        kind: "table",
        caption: "Every score row that was read is either used or left out for a named reason",
        columns: [
          { title: "Score rows", kind: "wide" },
          { title: "Count", kind: "number" },
        ],
        rows: [
          ["Used", formatCount(used)],
          ...leftOut.map(({ label, rows }) => [`Left out: ${label}`, formatCount(rows)]),
          [{ strong: "Read" }, { strong: formatCount(read) }],
        ],
      },
    ],
  };
}
