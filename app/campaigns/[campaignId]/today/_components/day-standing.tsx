import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import { formatCount, plural } from "@/lib/formats/numbers";
import { clockOf } from "@/lib/protocol/scheduling/wording";
import type { DayView, DayVisit } from "@/lib/services/visits/get-day";
import type { CellState } from "@/lib/services/visits/list-visits";
import { VISIT_STATES } from "./visit-state";

const COUNTED: CellState[] = ["booked", "checked-in", "under-way", "done", "no-show", "overdue"];

/** A lab that relies on device logs leaves sessions checked in, so those that are over must not stay "next". */
export function isExpected({ state, endsAt }: DayVisit, now: Date): boolean {
  return (state === "booked" || state === "checked-in") && endsAt > now;
}

function leadOf({ visits, date, today, now, timeZone }: DayView): [headline: string, detail: string] {
  const count = (wanted: CellState): number => visits.filter(({ state }) => state === wanted).length;
  const next = visits.find((visit) => isExpected(visit, now));
  if (next) {
    const { subject, name, startsAt, kind, station, serial, state } = next;
    return [
      `${date === today ? "Next" : "First"}: ${name ? `${name} (${subject})` : subject} at ${clockOf(startsAt.getTime(), timeZone)}`,
      `${state === "checked-in" ? "Checked in" : "Expected"} for their ${kind} visit at ${station}, on unit ${serial}.`,
    ];
  }
  const open = visits.length - count("done") - count("no-show");
  return [
    `${formatCount(count("done"))} of ${plural(visits.length, "session")} done`,
    open > 0
      ? `Nobody else is expected, and ${plural(open, "session is", "sessions are")} still open.`
      : "The day is complete.",
  ];
}

/** Who is next, and how the day stands. */
export function DayStanding({ day }: { day: DayView }): ReactNode {
  const [headline, detail] = leadOf(day);
  return (
    <Card>
      <h2 className="text-xl font-semibold tracking-tight wrap-anywhere">{headline}</h2>
      <p className="mt-1 mb-4 border-b pb-4 wrap-anywhere text-slate-600">{detail}</p>
      <StatTiles
        stats={COUNTED.map((state) => ({
          label: state === "booked" ? "To come" : VISIT_STATES[state].label,
          value: formatCount(day.visits.filter((visit) => visit.state === state).length),
        }))}
      />
    </Card>
  );
}
