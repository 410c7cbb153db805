import { and, eq } from "drizzle-orm";
import { members } from "@/db/schema/campaigns";
import { deviceUnits } from "@/db/schema/plans";
import { calendars, campaignStations, stations } from "@/db/schema/sessions";
import { users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { compareText } from "@/lib/formats/comparison";
import { found, invalidField } from "@/lib/platform/errors";
import { can } from "@/lib/platform/permissions";
import { type Calendar, calendarSchema } from "@/lib/protocol/scheduling/hours";
import { isRetired } from "@/lib/protocol/scheduling/units";
import { loadUnit } from "@/lib/services/devices/records";

/** A station as one campaign uses it. */
export interface StationView {
  id: string;
  name: string;
  version: number;
  unitId: string | null;
  serial: string | null;
  evaluatorId: string | null;
  evaluator: string | null;
}

export async function loadCalendar(db: Database, campaignId: string): Promise<{ calendar: Calendar; version: number }> {
  const [stored] = await db.select().from(calendars).where(eq(calendars.campaignId, campaignId));
  return { calendar: calendarSchema.parse(stored?.calendar ?? {}), version: stored?.version ?? 0 };
}

export async function loadStations(db: Database, campaignId: string): Promise<StationView[]> {
  const { version, unitId, evaluatorId } = campaignStations;
  const rows = await db
    .select({
      id: stations.id,
      name: stations.name,
      version,
      unitId,
      serial: deviceUnits.serial,
      evaluatorId,
      evaluator: users.name,
    })
    .from(campaignStations)
    .innerJoin(stations, eq(stations.id, campaignStations.stationId))
    .leftJoin(deviceUnits, eq(deviceUnits.id, unitId))
    .leftJoin(users, eq(users.id, evaluatorId))
    .where(eq(campaignStations.campaignId, campaignId));
  return rows.sort((a, b) => compareText(a.name, b.name));
}

export async function loadStation(
  db: Database,
  { campaignId, stationId }: { campaignId: string; stationId: string },
): Promise<StationView> {
  return found(
    (await loadStations(db, campaignId)).find(({ id }) => id === stationId),
    "The station",
  );
}

export function describeStation({ name, serial, evaluator }: StationView): object {
  return { name, unit: serial, evaluator };
}

/** The unit must be the campaign's and in service, and the evaluator a member who may run sessions. */
export async function checkEquipment(
  db: Database,
  { campaignId, unitId, evaluatorId }: { campaignId: string } & Pick<StationView, "unitId" | "evaluatorId">,
): Promise<void> {
  if (unitId && isRetired(await loadUnit(db, { campaignId, unitId })))
    throw invalidField("unitId", "This unit is retired");
  if (!evaluatorId) return;
  const [user] = await db
    .select({ role: users.role, membership: members.userId })
    .from(users)
    .leftJoin(members, and(eq(members.userId, users.id), eq(members.campaignId, campaignId)))
    .where(and(eq(users.id, evaluatorId), users.active));
  if (!user || !can(user, "campaign.run-sessions") || !(user.membership || user.role === "administrator"))
    throw invalidField("evaluatorId", "Choose a member of the campaign who may run sessions");
}
