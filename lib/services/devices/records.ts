import { and, eq } from "drizzle-orm";
import { deviceUnits } from "@/db/schema/plans";
import type { Database } from "@/db/types";
import { found, invalidField } from "@/lib/platform/errors";
import type { DeviceUnit } from "@/lib/protocol/campaign";
import { localTime } from "@/lib/protocol/local-date";
import { loadCampaign } from "@/lib/services/campaigns/records";

export type StoredUnit = typeof deviceUnits.$inferSelect;

export function recordOf({ serial, build, events }: StoredUnit): DeviceUnit {
  return { serial, build, events };
}

export function loadUnits(db: Database, campaignId: string): Promise<StoredUnit[]> {
  return db.select().from(deviceUnits).where(eq(deviceUnits.campaignId, campaignId)).orderBy(deviceUnits.serial);
}

export async function loadUnit(
  db: Database,
  { campaignId, unitId }: { campaignId: string; unitId: string },
): Promise<StoredUnit> {
  const [unit] = await db
    .select()
    .from(deviceUnits)
    .where(and(eq(deviceUnits.campaignId, campaignId), eq(deviceUnits.id, unitId)));
  return found(unit, "The device unit");
}

export async function refuseTakenSerial(db: Database, campaignId: string, serial: string): Promise<void> {
  if (await db.$count(deviceUnits, and(eq(deviceUnits.campaignId, campaignId), eq(deviceUnits.serial, serial)))) {
    throw invalidField("unit.serial", "This campaign already has a unit with this serial number");
  }
}

/** A retired unit is out of use from the moment of the record, so a later date would be untrue. */
export async function refuseLaterRetirement(db: Database, campaignId: string, { events }: DeviceUnit): Promise<void> {
  const { plan } = await loadCampaign(db, campaignId);
  const today = localTime(Date.now(), plan.timeZone).toPlainDate().toString();
  const at = events.findIndex(({ kind, date }) => kind === "retired" && date > today);
  if (at >= 0) throw invalidField(`unit.events.${at}.date`, "Retiring takes effect at once, so record it on the day");
}
