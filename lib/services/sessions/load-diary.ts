import { and, eq, gt, ne } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import { availabilities, sessions } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import { pilotEndOf } from "@/lib/protocol/pilot";
import type { Booking, Diary } from "@/lib/protocol/scheduling/diary";
import { availabilitySchema } from "@/lib/protocol/scheduling/hours";
import { testedOf, UNTESTED } from "@/lib/protocol/scheduling/tested";
import { isRetired } from "@/lib/protocol/scheduling/units";
import { loadCalendar, loadStations } from "@/lib/services/calendar/records";
import { loadReview } from "./load-review";
import { isStanding, spanOf, type StoredSession } from "./records";

export interface StoredDiary extends Diary {
  bookings: (Booking & Pick<StoredSession, "id" | "state" | "overrideReason">)[];
  /** By code, the ids that a new session needs. */
  members: Map<string, Pick<StoredSession, "memberId" | "personKey">>;
}

/** A campaign's diary. Other campaigns' sessions are read from `from` on, and say nothing of whose they are. */
export async function loadDiary(db: Database, campaignId: string, from: Date): Promise<StoredDiary> {
  const { campaign, review } = await loadReview(db, campaignId);
  const { calendar } = await loadCalendar(db, campaignId);
  const stations = await loadStations(db, campaignId);
  const roster = await db
    .select({
      memberId: crewMembers.id,
      personId: crewMembers.personId,
      subject: crewMembers.subject,
      availability: availabilities.availability,
    })
    .from(crewMembers)
    .leftJoin(availabilities, eq(availabilities.memberId, crewMembers.id))
    .where(eq(crewMembers.campaignId, campaignId));
  const own = await db
    .select()
    .from(sessions)
    .where(and(eq(sessions.campaignId, campaignId), isStanding))
    .orderBy(sessions.startsAt, sessions.id);
  const others = await db
    .select()
    .from(sessions)
    .where(and(ne(sessions.campaignId, campaignId), isStanding, gt(sessions.endsAt, from)));

  const members = roster.map((member) => ({ ...member, personKey: member.personId ?? member.memberId }));
  const subjectOf = new Map(
    members.flatMap(({ memberId, personKey, subject }) => [
      [memberId, subject],
      [personKey, subject],
    ]),
  );
  const availabilityOf = new Map(roster.map(({ subject, availability }) => [subject, availability]));
  const tested = testedOf(review);
  // Once a pilot has ended, its sessions are no more visits of the test than another campaign's are.
  const isPilots = ({ startedAt }: StoredSession): boolean =>
    campaign.frozenAt !== null && startedAt !== null && startedAt.getTime() < pilotEndOf(campaign);

  return {
    plan: campaign.plan,
    calendar,
    stations: stations.map(({ id, serial }) => ({ id, serial })),
    units: campaign.devices.filter((unit) => !isRetired(unit)).map(({ serial }) => serial),
    people: campaign.crew
      .filter(({ status }) => status === "active")
      .map(({ subject, instances }) => ({
        subject,
        instances,
        availability: availabilitySchema.parse(availabilityOf.get(subject) ?? {}),
        tested: tested.get(subject) ?? UNTESTED,
      })),
    bookings: own
      .filter((session) => !isPilots(session))
      .map((session) => {
        const { id, state, kind, stationId, serial, memberId, endedAt, overrideReason } = session;
        return {
          id,
          state,
          overrideReason,
          kind,
          stationId,
          serial,
          subject: subjectOf.get(memberId)!,
          endedAt: endedAt?.getTime(),
          ...spanOf(session),
        };
      }),
    elsewhere: [...others, ...own.filter(isPilots)].map((session) => ({
      ...spanOf(session),
      stationId: session.stationId,
      serial: session.serial,
      subject: subjectOf.get(session.personKey) ?? null,
    })),
    members: new Map(members.map(({ subject, memberId, personKey }) => [subject, { memberId, personKey }])),
  };
}
