import { chunk } from "es-toolkit";
import type { Labelled } from "@/lib/charts/study/labels";
import type { Block, Cell } from "../model";

export interface MatcherRow {
  title: Cell;
  cell: (matcher: Labelled) => Cell;
}

/** A column for each matcher, in as many tables as a page's width calls for, evenly filled. */
export function matcherTables(caption: string, matchers: Labelled[], rows: MatcherRow[]): Block[] {
  const abreast = matchers.some(({ label }) => /\S{12}/.test(label)) ? 3 : 4;
  const tables = Math.ceil(matchers.length / abreast);
  return chunk(matchers, Math.ceil(matchers.length / tables)).map((own, at) => ({
    kind: "table",
    caption: tables > 1 ? `${caption} (${at + 1} of ${tables})` : caption,
    columns: [
      { title: "Perturbation", kind: "text" },
      ...own.map(({ label }) => ({ title: label, kind: "wide" as const })),
    ],
    rows: rows.map(({ title, cell }) => [title, ...own.map(cell)]),
  }));
}
