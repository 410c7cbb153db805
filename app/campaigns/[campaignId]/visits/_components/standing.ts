import type { CellState, VisitCell, VisitRow } from "@/lib/services/visits/list-visits";

export const STANDINGS = ["Finished", "All booked", "Visits to book", "Needs attention"] as const;

export function cellsOf({ enrolment, visits }: VisitRow): VisitCell[] {
  return enrolment ? [enrolment, ...visits] : visits;
}

export function standingOf(row: VisitRow): (typeof STANDINGS)[number] {
  const cells = cellsOf(row);
  const has = (...states: CellState[]): boolean => cells.some(({ state }) => states.includes(state));
  if (has("no-show", "overdue", "failed")) return "Needs attention";
  if (has("to-book")) return "Visits to book";
  return cells.every(({ state }) => state === "done") ? "Finished" : "All booked";
}
