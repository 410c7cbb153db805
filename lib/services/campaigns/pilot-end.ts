import { and, eq, inArray, max, ne } from "drizzle-orm";
import { Temporal } from "temporal-polyfill";
import { auditEntries } from "@/db/schema/audit";
import { imports } from "@/db/schema/imports";
import { sessions } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import { invalidField } from "@/lib/platform/errors";
import { localTime } from "@/lib/protocol/local-date";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { runTask } from "@/lib/services/run-task";
import type { Campaign } from "./records";

/** Once collection has begun, each of these is refused or needs a reason. */
const FREE_EDITS = ["start-pilot", "update-plan", "update-device-unit", "remove-device-unit"];

/** Withdrawn imports count too, since they were seen. */
async function lastActivity(tx: Database, campaignId: string): Promise<number> {
  const [imported] = await tx
    .select({ at: max(imports.createdAt) })
    .from(imports)
    .where(and(eq(imports.campaignId, campaignId), ne(imports.kind, "crew")));
  const edits = await tx
    .select({ at: auditEntries.at })
    .from(auditEntries)
    .where(and(eq(auditEntries.chain, campaignId), inArray(auditEntries.action, FREE_EDITS)));
  const [ended] = await tx
    .select({ at: max(sessions.endedAt) })
    .from(sessions)
    .where(eq(sessions.campaignId, campaignId));
  return Math.max(imported?.at?.getTime() ?? 0, ended?.at?.getTime() ?? 0, ...edits.map(({ at }) => Date.parse(at!)));
}

/** Rounded up, so that the time shown would be accepted. */
function wallClockOf(time: number, timeZone: string): string {
  const rounding = { smallestUnit: "minute", roundingMode: "ceil" } as const;
  return localTime(time, timeZone).toPlainDateTime().toString(rounding).replace("T", " ");
}

/** Now, or the stated time. What follows it must be data that nobody has imported, collected under the present plan. */
export async function endOfPilot(tx: Database, { id, plan: { timeZone } }: Campaign, stated: string): Promise<Date> {
  const refuse = (message: string): Error => invalidField("pilotEnd", message);
  const end = stated ? Temporal.PlainDateTime.from(stated).toZonedDateTime(timeZone).epochMilliseconds : Date.now();
  if (end > Date.now()) throw refuse("This time has not come yet");
  // Half of it would be the pilot's, and half the test's.
  if ((await tx.$count(sessions, and(eq(sessions.campaignId, id), eq(sessions.state, "under-way")))) > 0)
    throw refuse("A session of the pilot is under way. End it at the station first");

  const earliest = stated ? await lastActivity(tx, id) : 0;
  if (end < earliest) {
    throw refuse(
      `The pilot cannot end before ${wallClockOf(earliest, timeZone)}, when it started, or last had a session, an import or a change of plan`,
    );
  }
  // A device whose clock runs fast would otherwise carry pilot rows into the test.
  const lastRow = await runTask("latestLogTime", await loadInputs(tx, id));
  if (end <= lastRow) {
    throw refuse(
      `The pilot's log runs until ${wallClockOf(lastRow, timeZone)}. End the pilot after that, or withdraw the file if its clock is wrong`,
    );
  }
  return new Date(end);
}
