import { and, eq, isNotNull, sql } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import { folderSessions } from "@/db/schema/placing";
import { sessions } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import type { HeldSession } from "@/lib/protocol/placing/records";
import type { Run } from "@/lib/protocol/station/run";

/** The sessions that really began, here or in the lab that a folder came from, or with `subject` one person's. */
export async function loadHeldSessions(db: Database, campaignId: string, subject?: string): Promise<HeldSession[]> {
  const begun = await db
    .select({
      subject: crewMembers.subject,
      device: sessions.serial,
      start: sessions.startedAt,
      end: sessions.endedAt,
      steps: sql<Run["steps"] | null>`${sessions.run} -> 'steps'`,
    })
    .from(sessions)
    .innerJoin(crewMembers, eq(crewMembers.id, sessions.memberId))
    .where(
      and(
        eq(sessions.campaignId, campaignId),
        isNotNull(sessions.startedAt),
        subject === undefined ? undefined : eq(crewMembers.subject, subject),
      ),
    );
  const brought = await db
    .select()
    .from(folderSessions)
    .where(
      and(
        eq(folderSessions.campaignId, campaignId),
        subject === undefined ? undefined : eq(folderSessions.subject, subject),
      ),
    );
  return [
    ...begun.map(({ start, end, steps, ...holder }) => ({
      ...holder,
      start: start!.toISOString(),
      end: end?.toISOString() ?? null,
      kind: null,
      instance: "",
      transaction: "",
      // Of any other kind the evaluator says only that it is done.
      steps: (steps ?? []).map(({ at, kind, instance, transaction, outcome }) => ({
        end: at,
        kind,
        instance,
        transaction,
        accepted: kind === "enrol" ? outcome === "accept" : null,
      })),
    })),
    ...brought.map(({ id, campaignId, ...session }) => session),
  ];
}
