import { chunk } from "es-toolkit";
import type { Labelled } from "@/lib/charts/study/labels";
import type { Block, Cell, Column } from "../model";

export interface MatcherRow {
  title: Cell;
  cell: (matcher: Labelled) => Cell;
}

interface Layout {
  /** The title of the first column. */
  corner: string;
  kind: Column["kind"];
  /** The most matchers that a page has room for. */
  abreast: number;
}

/** A column for each matcher, in as many tables as they need, evenly filled. */
export function matcherTables(caption: string, matchers: Labelled[], rows: MatcherRow[], layout: Layout): Block[] {
  const tables = Math.ceil(matchers.length / layout.abreast);
  return chunk(matchers, Math.ceil(matchers.length / tables)).map((own, at) => ({
    kind: "table",
    caption: tables > 1 ? `${caption} (${at + 1} of ${tables})` : caption,
    columns: [
      { title: layout.corner, kind: layout.kind === "wide" ? "text" : "wide" },
      ...own.map(({ label }) => ({ title: label, kind: layout.kind })),
    ],
    rows: rows.map(({ title, cell }) => [title, ...own.map(cell)]),
  }));
}
