import { and, eq, inArray, ne, or } from "drizzle-orm";
import { chunk } from "es-toolkit";
import { sessions } from "@/db/schema/sessions";
import { incentives } from "@/db/schema/visits";
import type { Database } from "@/db/types";
import { plural } from "@/lib/formats/numbers";
import { type RecordChange } from "@/lib/platform/audit";
import { ServiceError } from "@/lib/platform/errors";
import type { Edit } from "@/lib/services/crew/save-roster";
import { ROWS_AT_ONCE } from "@/lib/services/people/records";
import { UNBEGUN, withoutClash } from "./bookings";
import { isStanding } from "./records";
import { changeSessions, deleteSessions } from "./session-changes";

/** Whoever leaves the active crew loses their bookings, and a member's sessions go with them to their person. */
export async function followRoster(tx: Database, edits: Edit[]): Promise<RecordChange[]> {
  const leaving = edits.flatMap(({ before, member }) =>
    before?.member.status === "active" && member.status !== "active" ? before.id : [],
  );
  const cancelled = [];
  for (const ids of chunk(leaving, ROWS_AT_ONCE)) {
    const unbegun = and(inArray(sessions.memberId, ids), inArray(sessions.state, UNBEGUN));
    cancelled.push(await changeSessions(tx, unbegun, { state: "cancelled" }));
  }
  for (const { before, member, personId } of edits) {
    if (!before || !personId || personId === before.personId) continue;
    await withoutClash(
      tx.update(sessions).set({ personKey: personId }).where(eq(sessions.memberId, before.id)),
      `This person has another session at the time of one of ${member.subject}'s. Move that of ${member.subject} first.`,
    );
  }
  return cancelled.flat();
}

/** Before a member is removed. Only cancelled sessions that nobody was paid for can go with them. */
export async function dropSessionsOf(tx: Database, memberId: string, subject: string): Promise<RecordChange[]> {
  const paid = inArray(sessions.id, tx.select({ id: incentives.sessionId }).from(incentives));
  const count = await tx.$count(
    sessions,
    and(eq(sessions.memberId, memberId), or(ne(sessions.state, "cancelled"), paid)),
  );
  if (count > 0) {
    throw new ServiceError(
      "conflict",
      `${subject} has ${plural(count, "session")}, and cannot be removed. Cancel any that were booked by mistake, or record a drop-out instead.`,
    );
  }
  return deleteSessions(tx, eq(sessions.memberId, memberId));
}

export async function refuseIfUnitBooked(tx: Database, campaignId: string, serial: string): Promise<void> {
  const count = await tx.$count(
    sessions,
    and(eq(sessions.campaignId, campaignId), eq(sessions.serial, serial), isStanding),
  );
  if (count > 0) {
    throw new ServiceError(
      "conflict",
      `${serial} has ${plural(count, "session")}, and cannot be removed. Record its retirement instead, and the calendar offers to rebook.`,
    );
  }
}

/** A corrected serial number is the same unit. */
export function followSerial(tx: Database, campaignId: string, before: string, after: string): Promise<RecordChange[]> {
  return withoutClash(
    changeSessions(tx, and(eq(sessions.campaignId, campaignId), eq(sessions.serial, before)), { serial: after }),
    `A unit with the serial number ${after} is in use during some of this unit's sessions.`,
  );
}
