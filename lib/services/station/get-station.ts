import { and, desc, eq, isNotNull } from "drizzle-orm";
import { sessions, stations } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import { defineRead } from "@/lib/platform/service";
import type { Campaign } from "@/lib/protocol/campaign";
import { earliestAfter } from "@/lib/protocol/gap";
import type { StartChecks } from "@/lib/protocol/station/checks";
import type { Run } from "@/lib/protocol/station/run";
import { gapOverrideOf, type StoredSession } from "@/lib/services/sessions/records";
import { type AtStation, checksOf, loadAtStation } from "./records";
import { atStationSchema } from "./schemas";

export interface StationView
  extends
    Pick<AtStation, "subject" | "visit" | "rows">,
    Pick<StoredSession, "campaignId" | "kind" | "serial" | "state" | "overrideReason" | "version"> {
  sessionId: string;
  station: string;
  startsAt: number;
  endedAt: number | null;
  /** The server's clock. */
  now: number;
  /** Null once the session has started. */
  start: (StartChecks & { campaign: Campaign; recording: Run["recording"] }) | null;
  /** The person's booked sessions that come too soon after this one's real end. */
  tooSoon: number;
}

/** A campaign goes on as it began, so the last choice is offered again. */
async function lastRecording(db: Database, campaignId: string): Promise<Run["recording"]> {
  const [last] = await db
    .select({ run: sessions.run })
    .from(sessions)
    .where(and(eq(sessions.campaignId, campaignId), isNotNull(sessions.startedAt)))
    .orderBy(desc(sessions.startedAt))
    .limit(1);
  return last?.run?.recording ?? "station";
}

export const getStation = defineRead({
  name: "get-station",
  input: atStationSchema,
  permission: "campaign.read",
  async run({ db, input }): Promise<StationView> {
    const at = await loadAtStation(db, input);
    const { session, subject, campaign, others, visit, rows } = at;
    const { kind, serial, state, version } = session;
    const overrideReason = gapOverrideOf(session);
    const [station] = await db.select().from(stations).where(eq(stations.id, session.stationId));
    const endedAt = session.endedAt?.getTime() ?? null;
    const earliest = endedAt === null ? -Infinity : earliestAfter(endedAt, campaign.plan);
    const tooSoon = others.filter(
      (other) =>
        other.state === "booked" &&
        other.kind !== "enrolment" &&
        !gapOverrideOf(other) &&
        other.startsAt > session.startsAt &&
        other.startsAt.getTime() < earliest,
    );
    return {
      ...input,
      ...{ subject, kind, serial, state, overrideReason, version, visit, rows, endedAt },
      station: station!.name,
      startsAt: session.startsAt.getTime(),
      start: visit
        ? null
        : { ...(await checksOf(db, at)), campaign, recording: await lastRecording(db, input.campaignId) },
      tooSoon: tooSoon.length,
      now: Date.now(),
    };
  },
});
