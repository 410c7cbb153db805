import { and, eq, ne } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import { sessions, stationEntries } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import { ServiceError } from "@/lib/platform/errors";
import type { Campaign, StationEntry } from "@/lib/protocol/campaign";
import { transactionKey } from "@/lib/formats/attempt";
import { reviewLog } from "@/lib/protocol/counting/review-log";
import { pilotEndOf, hasPilotEnded } from "@/lib/protocol/pilot";
import { checkStart, type StartChecks } from "@/lib/protocol/station/checks";
import type { Changed } from "@/lib/protocol/station/tap";
import type { Visit } from "@/lib/protocol/station/visit";
import { loadOwnCampaign } from "@/lib/services/dossiers/load-own-campaign";
import { readDossiers } from "@/lib/services/dossiers/read-dossiers";
import { loadSession, type StoredSession } from "@/lib/services/sessions/records";

export interface AtStation {
  session: StoredSession;
  subject: string;
  campaign: Campaign;
  /** The person's other sessions in this campaign. */
  others: StoredSession[];
  /** Null until the session starts. */
  visit: Visit | null;
  /** Of the visit's entries, in their order. */
  rows: { id: string; version: number }[];
}

export async function loadAtStation(
  db: Database,
  input: { campaignId: string; sessionId: string },
): Promise<AtStation> {
  const session = await loadSession(db, input);
  const [member] = await db.select().from(crewMembers).where(eq(crewMembers.id, session.memberId));
  const { subject } = member!;
  const [dossier] = await readDossiers(db, input.campaignId, [subject]);
  const stored = (await loadOwnCampaign(db, input.campaignId))(dossier!);
  const others = await db
    .select()
    .from(sessions)
    .where(and(eq(sessions.memberId, session.memberId), ne(sessions.id, session.id)));
  const rows = await db
    .select()
    .from(stationEntries)
    .where(eq(stationEntries.sessionId, session.id))
    .orderBy(stationEntries.at, stationEntries.attempt);

  const entries = rows.map(({ id, campaignId, sessionId, version, at, ...rest }) => ({
    ...rest,
    at: at.toISOString(),
  }));
  const keyOf = (entry: StationEntry): string => transactionKey(entry, entry.kind);
  const own = new Set(entries.map(keyOf));
  // Once the device's log reaches a session, it says what happened there. Until then the code can still be changed.
  const awaitingLog = others.flatMap(({ run, startedAt }) =>
    run && !stored.log.some(({ time }) => time >= startedAt!.getTime())
      ? run.steps.map((step) => ({ ...step, subject }))
      : [],
  );
  const campaign = {
    ...stored,
    piloted: hasPilotEnded(stored),
    entries: [...stored.entries.filter((entry) => !own.has(keyOf(entry))), ...awaitingLog],
  };
  const { kind, serial, startedAt, run } = session;
  const visit = run && { campaign, kind, serial, startedAt: startedAt!.getTime(), run, entries };
  return { session, subject, campaign, others, visit, rows: rows.map(({ id, version }) => ({ id, version })) };
}

export async function checksOf(db: Database, { session, campaign, others }: AtStation): Promise<StartChecks> {
  const ends = others.flatMap(({ endedAt }) => endedAt?.getTime() ?? []).filter((end) => end >= pilotEndOf(campaign));
  const checks = checkStart(campaign, reviewLog(campaign), { ...session, ends });
  const unended = await db
    .select({ subject: crewMembers.subject, memberId: sessions.memberId, serial: sessions.serial })
    .from(sessions)
    .innerJoin(crewMembers, eq(crewMembers.id, sessions.memberId))
    .where(and(eq(sessions.campaignId, session.campaignId), eq(sessions.state, "under-way")));
  const clash = unended.find(({ memberId, serial }) => memberId === session.memberId || serial === session.serial);
  const busy = clash && `The session of ${clash.subject} on the unit ${clash.serial} has not been ended.`;
  return { ...checks, obstacle: checks.obstacle ?? busy ?? null };
}

export function underWay({ session, visit }: AtStation): Visit {
  if (visit && session.state === "under-way") return visit;
  throw new ServiceError("conflict", visit ? "This session has ended." : "This session has not started.");
}

export function unlessRefused({ visit, refusal }: Changed): Visit {
  if (!visit) throw new ServiceError("conflict", refusal);
  return visit;
}
