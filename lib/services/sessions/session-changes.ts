import { eq, inArray, type SQL } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import { sessions, stations } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import type { RecordChange } from "@/lib/platform/audit";

/** Sessions as the history describes them, by their ids. */
async function describeSessions(tx: Database, where: SQL | undefined): Promise<Map<string, object>> {
  const rows = await tx
    .select({
      id: sessions.id,
      subject: crewMembers.subject,
      kind: sessions.kind,
      start: sessions.startsAt,
      station: stations.name,
      unit: sessions.serial,
      state: sessions.state,
    })
    .from(sessions)
    .innerJoin(crewMembers, eq(crewMembers.id, sessions.memberId))
    .innerJoin(stations, eq(stations.id, sessions.stationId))
    .where(where)
    .orderBy(sessions.startsAt, sessions.id);
  return new Map(rows.map(({ id, ...session }) => [id, session]));
}

export async function describeSession(tx: Database, id: string): Promise<object> {
  return (await describeSessions(tx, eq(sessions.id, id))).get(id)!;
}

/** For the history: sessions that have just been booked. */
export async function bookedSessions(tx: Database, ids: string[]): Promise<RecordChange[]> {
  const booked = await describeSessions(tx, inArray(sessions.id, ids));
  return [...booked].map(([id, after]) => ({ record: { type: "session", id }, after }));
}

/** Changes many sessions at once, and gives each its line for the history. */
export async function changeSessions(
  tx: Database,
  where: SQL | undefined,
  change: { state: "cancelled" } | { serial: string },
): Promise<RecordChange[]> {
  const were = await describeSessions(tx, where);
  await tx.update(sessions).set(change).where(where);
  const changed = "serial" in change ? { unit: change.serial } : change;
  return [...were].map(([id, before]) => ({
    record: { type: "session", id },
    before,
    after: { ...before, ...changed },
  }));
}

export async function deleteSessions(tx: Database, where: SQL | undefined): Promise<RecordChange[]> {
  const were = await describeSessions(tx, where);
  await tx.delete(sessions).where(where);
  return [...were].map(([id, before]) => ({ record: { type: "session", id }, before }));
}
