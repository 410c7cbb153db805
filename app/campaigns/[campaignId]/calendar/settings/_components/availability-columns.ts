import type { Column } from "@/app/_components/table/column";
import type { TableSpec } from "@/app/_components/table/table-state";
import type { Availability } from "@/lib/protocol/scheduling/hours";
import type { AvailabilityView } from "@/lib/services/calendar/list-availabilities";
import { dateInWords, WEEKDAYS } from "../../_components/labels";

function describe({ hours, daysOff, from, until }: Availability): string {
  const parts = [
    ...hours.map((each) => `${WEEKDAYS[each.weekday - 1]!.slice(0, 3)} ${each.from}–${each.to}`),
    from && `From ${dateInWords(from)}`,
    until && `Until ${dateInWords(until)}`,
    ...daysOff.map((off) => `Away ${dateInWords(off.from)}${off.to === off.from ? "" : ` to ${dateInWords(off.to)}`}`),
  ];
  return parts.filter(Boolean).join(" · ") || "Whenever the lab is open";
}

const COLUMNS: Column<AvailabilityView>[] = [
  { id: "subject", header: "Code", value: ({ subject }) => subject },
  { id: "name", header: "Name", value: ({ name }) => name },
  { id: "when", header: "Can come", value: ({ availability }) => describe(availability) },
];

export const AVAILABILITY: TableSpec<AvailabilityView> = {
  id: "availability",
  columns: COLUMNS,
  defaultSort: "subject",
};
