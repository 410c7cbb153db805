import type { Probe, Reference } from "../comparison";
import type { Grid } from "../data-rows";

/** A row for each comparison. `probe` and `reference` may read only the columns that they declare. */
export interface ListLayout extends Grid {
  shape: "list";
  label: string;
  /** False where rows say only whether they are mated. */
  identified: boolean;
  values: "score" | "decision";
  /** −1 is the last cell of a ragged row. */
  valueColumn: number;
  /** The value's text, where it is not the cell as it stands. It may read any column. */
  valueText?: (cells: string[]) => string;
  /** Where the cell in this column is 0, the value does stand as it is. */
  returnCode?: number;
  /** The two templates' names, which must differ. */
  templateColumns?: [number, number];
  probeColumns: number[];
  referenceColumns: number[];
  /** Null for a presentation attack, which is no part of an accuracy test. */
  probe: (cells: string[]) => Probe | null;
  reference: (cells: string[]) => Reference;
}

/** A row for each probe and a column for each reference. */
export interface MatrixLayout extends Grid {
  shape: "matrix";
  label: string;
  identified: true;
  values: "score";
}

export type ScoreLayout = ListLayout | MatrixLayout;

export function probeOf(subject: string): Probe {
  return { subject, instance: "", transaction: "", attempt: 1, sampleId: "" };
}

/** Rows without subject ids are held as one nameless probe against its own reference or another's. */
export function anonymousReference(mated: boolean): Reference {
  return { subject: mated ? "" : "other", instance: "" };
}

export function looksLikeScore(cell: string | undefined): boolean {
  return /^([+\-\u2212]?([\d.,]*\d[.,]?(e[+-]?\d+)?|inf|infinity|nan)|none|null|#?n\/?a)$/i.test(cell ?? "");
}
