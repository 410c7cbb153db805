import type { ReactNode } from "react";

export interface Column<Row> {
  /** Names the column in the URL. Not `q`, `sort` or `page`. */
  id: string;
  header: string;
  /** What is sorted, searched and exported, and shown unless there is a `cell`. */
  value: (row: Row) => string | number | null;
  cell?: (row: Row) => ReactNode;
  /** Offers the column's values as a filter. */
  facet?: boolean;
  numeric?: boolean;
}
