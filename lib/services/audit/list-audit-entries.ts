import { and, asc, desc, gt, lt } from "drizzle-orm";
import { auditEntries } from "@/db/schema/audit";
import { defineRead } from "@/lib/platform/service";
import { describeOrFlag, type EntryView } from "./describe-entry";
import { matching } from "./matching";
import { countUpTo, loadEntries, timeZoneOf } from "./records";
import { listAuditEntriesSchema } from "./schemas";

const MOST_COUNTED = 1000;
const MOST_RECORDS = 20;

export interface HistoryPage {
  entries: EntryView[];
  timeZone: string;
  /** Of all entries that pass the filter. With `more`, counting stopped there. */
  matches: { count: number; more: boolean };
  /** The `before` and the `after` of the neighbouring pages. */
  older: number | null;
  newer: number | null;
}

/** A page of a history, newest first. Pages go by position, so a deep one is as quick and new entries shift none. */
export const listAuditEntries = defineRead({
  name: "list-audit-entries",
  input: listAuditEntriesSchema,
  permission: "lab.use",
  async run({ db, actor, input: { before, after, limit, ...filter } }): Promise<HistoryPage> {
    const timeZone = await timeZoneOf(db, filter.campaignId);
    const where = await matching(db, actor, filter, timeZone);
    const upwards = typeof after === "number";
    const beyond = upwards ? gt(auditEntries.position, after) : before ? lt(auditEntries.position, before) : undefined;
    const rows = await loadEntries(db, and(where, beyond)!, upwards ? asc : desc, limit + 1);
    const goesOn = rows.length > limit;
    const page = rows.slice(0, limit).sort((a, b) => b.position - a.position);
    const count = beyond || goesOn ? await countUpTo(db, where, MOST_COUNTED) : page.length;
    return {
      entries: page.map((row) => describeOrFlag(row, filter, timeZone, MOST_RECORDS)),
      timeZone,
      matches: { count: Math.min(count, MOST_COUNTED), more: count > MOST_COUNTED },
      older: ((upwards ? count > page.length && after > 0 : goesOn) && page.at(-1)?.position) || null,
      newer: ((upwards ? goesOn : before && count > page.length) && page[0]?.position) || null,
    };
  },
});
