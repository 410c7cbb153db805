import { and, type Column, eq, getTableColumns, inArray, type SQL, sql } from "drizzle-orm";
import { sortBy } from "es-toolkit";
import { crewMembers } from "@/db/schema/crew";
import { exclusions, observations } from "@/db/schema/findings";
import { folderSessions, rowDecisions } from "@/db/schema/placing";
import { availabilities, sessions, stationEntries } from "@/db/schema/sessions";
import { calls, incentives } from "@/db/schema/visits";
import type { Database } from "@/db/types";
import { groupInto } from "@/lib/formats/group-into";
import { type CampaignRecords, recordsSchema } from "@/lib/protocol/campaign";
import { type CrewMember, crewMemberSchema } from "@/lib/protocol/crew-member";
import { type Availability, availabilitySchema } from "@/lib/protocol/scheduling/hours";
import type { Run } from "@/lib/protocol/station/run";
import type { StoredSession } from "@/lib/services/sessions/records";
import { asRecords } from "./as-records";

/** A line of a campaign's roster, as it is stored. */
export interface RosterEntry {
  id: string;
  version: number;
  personId: string | null;
  statusReason: string | null;
  member: CrewMember;
}

export type PersonalRecords = Pick<
  CampaignRecords,
  "entries" | "sessions" | "observations" | "exclusions" | "rowDecisions"
>;

/** All that a campaign's database holds under one code. */
export interface Dossier {
  subject: string;
  /** Null for a code that only the evidence has. */
  entry: RosterEntry | null;
  availability: { version: number; availability: Availability };
  /** In order of time. */
  sessions: (Omit<StoredSession, "run"> & { payment: typeof incentives.$inferSelect | null })[];
  lastCall: Pick<typeof calls.$inferSelect, "outcome" | "by" | "at"> | null;
  /** What `evaluate` reads. */
  records: PersonalRecords;
}

/** A table that is read here must be listed here, and have stamps for its subjects. */
export const DOSSIER_TABLES = [
  ...[crewMembers, availabilities, sessions, incentives, calls],
  ...[stationEntries, observations, exclusions, rowDecisions, folderSessions],
];

const { run, ...SESSION_COLUMNS } = getTableColumns(sessions);

type Ran = Omit<StoredSession, "run"> & { steps: Run["steps"] | null };

function heldSessionOf({ serial, startedAt, endedAt, steps }: Ran, subject: string): object {
  return {
    ...{ subject, device: serial, start: startedAt!.toISOString(), end: endedAt?.toISOString() ?? null },
    ...{ kind: null, instance: "", transaction: "" },
    // Of any other kind the evaluator says only that it is done.
    steps: (steps ?? []).map(({ at, kind, instance, transaction, outcome }) => ({
      end: at,
      kind,
      instance,
      transaction,
      accepted: kind === "enrol" ? outcome === "accept" : null,
    })),
  };
}

/** Of the given codes, or of all. A code without any row has none. */
export async function readDossiers(db: Database, campaignId: string, only?: string[]): Promise<Dossier[]> {
  const within = (table: { campaignId: Column; subject: Column }): SQL | undefined =>
    and(eq(table.campaignId, campaignId), only && inArray(table.subject, only));
  const bySubject = <Row extends { subject: string }>(rows: Row[]): Map<string, Row[]> =>
    groupInto(rows, ({ subject }) => subject);
  const { subject, id: memberId } = crewMembers;

  const members = await db
    .select({ ...getTableColumns(crewMembers), stored: availabilities })
    .from(crewMembers)
    .leftJoin(availabilities, eq(availabilities.memberId, memberId))
    .where(within(crewMembers))
    .then(bySubject);
  const booked = await db
    .select({ ...SESSION_COLUMNS, subject, steps: sql<Ran["steps"]>`${run} -> 'steps'`, payment: incentives })
    .from(sessions)
    .innerJoin(crewMembers, eq(memberId, sessions.memberId))
    .leftJoin(incentives, eq(incentives.sessionId, sessions.id))
    .where(within(crewMembers))
    .then(bySubject);
  const called = await db
    .selectDistinctOn([subject], { subject, call: { outcome: calls.outcome, by: calls.by, at: calls.at } })
    .from(calls)
    .innerJoin(crewMembers, eq(memberId, calls.memberId))
    .where(and(eq(calls.campaignId, campaignId), within(crewMembers)))
    .orderBy(subject, sql`${calls.at} desc`)
    .then(bySubject);
  const evidence = [];
  for (const table of [stationEntries, observations, exclusions, rowDecisions, folderSessions])
    evidence.push(bySubject<{ subject: string }>(await db.select().from(table).where(within(table))));
  const [entered, observed, excluded, decided, brought] = evidence;

  return [...new Set([members, ...evidence].flatMap((rows) => [...rows.keys()]))].map((code): Dossier => {
    const [member] = members.get(code) ?? [];
    const own = sortBy(booked.get(code) ?? [], ["startsAt", "createdAt", "id"]);
    const held = own.filter(({ startedAt }) => startedAt).map((session) => heldSessionOf(session, code));
    const { shape } = recordsSchema;
    return {
      subject: code,
      entry: member
        ? {
            ...{ id: member.id, version: member.version, personId: member.personId, statusReason: member.statusReason },
            member: crewMemberSchema.parse({ ...member.details, subject: code }),
          }
        : null,
      availability: {
        version: member?.stored?.version ?? 0,
        availability: availabilitySchema.parse(member?.stored?.availability ?? {}),
      },
      sessions: own.map(({ steps, subject, ...session }) => session),
      lastCall: called.get(code)?.[0]!.call ?? null,
      records: {
        entries: asRecords(shape.entries, entered!.get(code)),
        sessions: asRecords(shape.sessions, [...held, ...(brought!.get(code) ?? [])]),
        observations: asRecords(shape.observations, observed!.get(code)),
        exclusions: asRecords(shape.exclusions, excluded!.get(code)),
        rowDecisions: asRecords(shape.rowDecisions, decided!.get(code)),
      },
    };
  });
}
