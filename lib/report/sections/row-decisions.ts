import { plural } from "@/lib/formats/numbers";
import type { RowDecision } from "@/lib/protocol/placing/records";
import { heading, table } from "../blocks";
import type { Block, ReportInput } from "../model";
import { signed, zonedTime } from "../zoned-time";

/** "3 rows of D1 from 2027-03-01 08:00:00", by the unit's clock. */
export function describeDecided({ device, times }: Pick<RowDecision, "device" | "times">, timeZone: string): string {
  return `${plural(times.length, "row")} of ${device} from ${zonedTime(Date.parse(times[0]!), timeZone)}`;
}

export function describeDecision({ subject, instance, kind, transaction }: Omit<RowDecision, "at">): string {
  return subject ? [subject, instance, kind, transaction].filter(Boolean).join(", ") : "Set aside";
}

export function rowDecisionBlocks({ rowDecisions, plan: { timeZone } }: ReportInput): Block[] {
  if (rowDecisions.length === 0) return [];
  return [
    heading("Log rows decided by hand"),
    table(
      "Rows that no session accounted for, by the unit's clock",
      { "Rows and reason": "wide", Decision: "wide", "Decided by": "wide" },
      rowDecisions.map((each) => [
        { strong: describeDecided(each, timeZone), details: [each.reason] },
        describeDecision(each),
        signed(each, timeZone),
      ]),
    ),
  ];
}
