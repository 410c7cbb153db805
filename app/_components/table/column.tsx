import type { ReactNode } from "react";
import { LocalTime } from "../ui/local-time";

export interface Column<Row> {
  /** Names the column in the URL. Not `q`, `sort`, `page` or `all`. */
  id: string;
  header: string;
  /** What is sorted, searched and exported, and shown unless there is a `cell`. */
  value: (row: Row) => string | number | null;
  cell?: (row: Row) => ReactNode;
  /** Offers the column's values as a filter. */
  facet?: boolean;
  numeric?: boolean;
  /** Left off a tablet's screen, though still searched and exported. */
  minor?: boolean;
}

export function visibilityOf({ minor }: { minor?: boolean }): string | undefined {
  return minor ? "max-lg:hidden" : undefined;
}

/** Shown on the reader's clock, and sorted and exported in UTC. */
export function timeColumn<Row>(id: string, header: string, at: (row: Row) => Date | string): Column<Row> {
  return { id, header, value: (row) => new Date(at(row)).toISOString(), cell: (row) => <LocalTime at={at(row)} /> };
}
