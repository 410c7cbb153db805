import { formatCount } from "@/lib/formats/numbers";
import type { RowAccount } from "@/lib/protocol/counting/reasons";
import { paragraph } from "../blocks";
import type { Block, ReportInput, Section } from "../model";

function accountTable(source: "Score" | "Log", { read, used, leftOut }: RowAccount): Block {
  if (read === 0) return paragraph(`No ${source.toLowerCase()} row was read.`);
  return {
    kind: "table",
    caption: `${source} rows, used and left out`,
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
    annex: true,
    blocks: [
      paragraph("Nothing is deleted. Every row that was read is either used or left out for a named reason."),
      accountTable("Log", rows.log),
      accountTable("Score", rows.scores),
    ],
  };
}
