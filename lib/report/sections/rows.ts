import { formatCount } from "@/lib/formats/numbers";
import type { RowAccount } from "@/lib/protocol/evaluation";
import type { Block, ReportInput, Section } from "../model";

function accountTable(source: "Score" | "Log", { read, used, leftOut }: RowAccount): Block {
  return {
    kind: "table",
    caption: `Every ${source.toLowerCase()} row that was read is either used or left out for a named reason`,
    columns: [
      { title: `${source} rows`, kind: "wide" },
      { title: "Count", kind: "number" },
    ],
    rows: [
      ["Used", formatCount(used)],
      ...leftOut.map(({ label, rows }) => [`Left out: ${label}`, formatCount(rows)]),
      [{ strong: "Read" }, { strong: formatCount(read) }],
    ],
  };
}

export function rowsSection({ evaluation: { rows } }: ReportInput): Section {
  return {
    title: "Account of rows",
    blocks: [...(rows.log.read > 0 ? [accountTable("Log", rows.log)] : []), accountTable("Score", rows.scores)],
  };
}
