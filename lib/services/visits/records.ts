import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
import { sortBy } from "es-toolkit";
import { crewMembers } from "@/db/schema/crew";
import { sessions, stations } from "@/db/schema/sessions";
import { incentives } from "@/db/schema/visits";
import type { Database } from "@/db/types";
import { found } from "@/lib/platform/errors";
import { type Actor, can } from "@/lib/platform/permissions";
import type { Identity } from "@/lib/protocol/person";
import type { Span } from "@/lib/protocol/scheduling/day";
import { loadDossiers } from "@/lib/services/dossiers/load-dossiers";
import { loadNames } from "@/lib/services/names/load-names";
import type { StoredSession } from "@/lib/services/sessions/records";

// The API lists every session of a campaign, so what nobody here needs stays behind.
const { run, personKey, batchId, startedAt, endedAt, ...COLUMNS } = getTableColumns(sessions);

/** A session with its person's code and its station's name. */
export type Visit = Pick<StoredSession, keyof typeof COLUMNS> & { subject: string; station: string };

/** The states in which the person has come. */
export const ATTENDED: StoredSession["state"][] = ["checked-in", "under-way", "done"];

/** In order of time. */
export function loadVisits(db: Database, campaignId: string, ...conditions: SQL[]): Promise<Visit[]> {
  return db
    .select({ ...COLUMNS, subject: crewMembers.subject, station: stations.name })
    .from(sessions)
    .innerJoin(crewMembers, eq(crewMembers.id, sessions.memberId))
    .innerJoin(stations, eq(stations.id, sessions.stationId))
    .where(and(eq(sessions.campaignId, campaignId), ...conditions))
    .orderBy(sessions.startsAt, stations.name, sessions.createdAt);
}

/** The same, of those that start within a span, from what the process remembers. */
export async function loadVisitsIn(db: Database, campaignId: string, { start, end }: Span): Promise<Visit[]> {
  const names = new Map((await db.select().from(stations)).map(({ id, name }) => [id, name]));
  const visits: Visit[] = [];
  for (const { subject, sessions: own } of await loadDossiers(db, campaignId))
    for (const session of own)
      if (start <= session.startsAt.getTime() && session.startsAt.getTime() < end)
        visits.push({ subject, station: names.get(session.stationId)!, ...session });
  return sortBy(visits, [({ startsAt }) => startsAt.getTime(), "station", "createdAt"]);
}

interface OfSession {
  tx: Database;
  input: { campaignId: string; sessionId: string };
}

export async function loadVisit({ tx, input }: OfSession): Promise<Visit> {
  return found((await loadVisits(tx, input.campaignId, eq(sessions.id, input.sessionId)))[0], "The session");
}

export type Incentive = typeof incentives.$inferSelect;

export async function loadIncentive({ tx, input }: OfSession): Promise<Incentive & { subject: string }> {
  const { id, subject } = await loadVisit({ tx, input });
  const [row] = await tx.select().from(incentives).where(eq(incentives.sessionId, id));
  return { ...found(row, "The payment"), subject };
}

export async function isPaid(db: Database, sessionId: string): Promise<boolean> {
  return (await db.$count(incentives, eq(incentives.sessionId, sessionId))) > 0;
}

export async function memberIdOf(db: Database, campaignId: string, subject: string): Promise<string> {
  const [member] = await db
    .select({ id: crewMembers.id })
    .from(crewMembers)
    .where(and(eq(crewMembers.campaignId, campaignId), eq(crewMembers.subject, subject)));
  return found(member, "The crew member").id;
}

/** By code. Empty for a reader who may not know. */
export async function loadIdentities(db: Database, actor: Actor, campaignId: string): Promise<Map<string, Identity>> {
  return can(actor, "campaign.read-identities") ? loadNames(db, campaignId) : new Map();
}
