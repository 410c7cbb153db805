import { and, eq, inArray, max, ne, sql } from "drizzle-orm";
import { Temporal } from "temporal-polyfill";
import { auditEntries } from "@/db/schema/audit";
import { imports } from "@/db/schema/imports";
import type { Database } from "@/db/types";
import { invalidField } from "@/lib/platform/errors";
import { localTime } from "@/lib/protocol/local-date";
import type { Campaign } from "./records";

/** What must not have happened since collection began: after freezing, each would be refused or need a reason. */
const BEFORE_COLLECTION = ["start-pilot", "update-plan", "update-device-unit", "remove-device-unit"];

/** Withdrawn imports count too, since they were seen. */
async function lastPilotActivity(tx: Database, campaignId: string): Promise<number> {
  const [imported] = await tx
    .select({ at: max(imports.createdAt) })
    .from(imports)
    .where(and(eq(imports.campaignId, campaignId), ne(imports.kind, "crew")));
  const edits = await tx
    .select({ at: sql<string>`${auditEntries.entry}::json ->> 'at'` })
    .from(auditEntries)
    .where(
      and(
        eq(auditEntries.chain, campaignId),
        inArray(sql`${auditEntries.entry}::json ->> 'action'`, BEFORE_COLLECTION),
      ),
    );
  return Math.max(imported?.at?.getTime() ?? 0, ...edits.map(({ at }) => Date.parse(at)));
}

/** A stated end may take in only data that nobody has imported, collected under the plan as it now stands. */
export async function statedPilotEnd(tx: Database, campaign: Campaign, wallClock: string): Promise<Date> {
  if (!campaign.piloted) throw invalidField("pilotEnd", "This campaign has no pilot");
  const { timeZone } = campaign.plan;
  const end = Temporal.PlainDateTime.from(wallClock).toZonedDateTime(timeZone).epochMilliseconds;
  if (end > Date.now()) throw invalidField("pilotEnd", "This time has not come yet");
  const earliest = await lastPilotActivity(tx, campaign.id);
  if (end < earliest) {
    const time = localTime(earliest, timeZone)
      .toPlainDateTime()
      .round({ smallestUnit: "minute", roundingMode: "ceil" });
    throw invalidField(
      "pilotEnd",
      `The pilot cannot end before ${time.toString({ smallestUnit: "minute" }).replace("T", " ")}, the time of its start, last import or last change of plan`,
    );
  }
  return new Date(end);
}
