"use client";

import type { ReactNode } from "react";
import { type Column, timeColumn } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { Badge } from "@/app/_components/ui/badge";
import { Link } from "@/app/_components/ui/link";
import { formatCount } from "@/lib/formats/numbers";
import type { StudySummary } from "@/lib/services/studies/list-studies";
import type { RunView } from "@/lib/services/studies/run-views";
import { RUN_STATES, RunBadge } from "./run-badge";

const NO_MATCHER = "No matcher yet";

/** That of the matcher which is furthest from having results. */
const stateOf = ({ runs }: StudySummary): RunView["state"] | undefined =>
  (Object.keys(RUN_STATES) as RunView["state"][]).find((state) => runs.some((run) => run.state === state));

const COLUMNS: Column<StudySummary>[] = [
  {
    id: "name",
    header: "Study",
    value: ({ name }) => name,
    cell: ({ id, name, synthetic }) => (
      <div className="min-w-36 wrap-anywhere">
        <Link href={`/studies/${id}`} className="link">
          {name}
        </Link>
        <p className="text-xs text-slate-600">{synthetic ? "Synthetic prints" : "The lab’s own prints"}</p>
      </div>
    ),
  },
  { id: "matchers", header: "Matchers", value: ({ runs }) => runs.map(({ name }) => name).join(", ") },
  {
    id: "state",
    header: "State",
    facet: true,
    value(row) {
      const state = stateOf(row);
      return state ? RUN_STATES[state].label : NO_MATCHER;
    },
    cell(row) {
      const state = stateOf(row);
      if (!state) return <Badge>{NO_MATCHER}</Badge>;
      const finished = row.runs.filter((run) => run.state === "done").length;
      return (
        <>
          <RunBadge state={state} />
          {state !== "done" && (
            <p className="mt-1 text-xs whitespace-nowrap text-slate-600">
              {finished} of {row.runs.length} finished
            </p>
          )}
        </>
      );
    },
  },
  {
    id: "comparisons",
    header: "Comparisons each",
    numeric: true,
    value: ({ comparisons }) => comparisons,
    cell: ({ comparisons }) => formatCount(comparisons),
  },
  { id: "creator", header: "Created by", value: ({ creator }) => creator },
  timeColumn("created", "Created", (row) => row.createdAt),
];

export function StudiesTable({ studies }: { studies: StudySummary[] }): ReactNode {
  return (
    <DataTable
      id="studies"
      label="Matcher studies"
      columns={COLUMNS}
      rows={studies}
      rowKey={({ id }) => id}
      defaultSort="-created"
    />
  );
}
