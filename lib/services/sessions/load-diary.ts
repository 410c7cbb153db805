import { and, gt, ne } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import { compareText } from "@/lib/formats/comparison";
import type { Diary } from "@/lib/protocol/scheduling/diary";
import { loadOwnDiaries, type OwnDiary } from "./load-own-diaries";
import { isStanding, spanOf, type StoredSession } from "./records";

export interface StoredDiary extends Diary {
  bookings: OwnDiary["bookings"];
  /** By code, the ids that a new session needs. */
  members: Map<string, Pick<StoredSession, "memberId" | "personKey">>;
}

export const inOrderOfTime = (bookings: OwnDiary["bookings"]): OwnDiary["bookings"] =>
  bookings.toSorted((a, b) => a.start - b.start || compareText(a.id, b.id));

/** A campaign's diary. Other campaigns' sessions are read from `from` on, and say nothing of whose they are. */
export async function loadDiary(db: Database, campaignId: string, from: Date): Promise<StoredDiary> {
  const { setting, own } = await loadOwnDiaries(db, campaignId);
  const { stationId, serial, personKey, startsAt, endsAt } = sessions;
  const others = await db
    .select({ stationId, serial, personKey, startsAt, endsAt })
    .from(sessions)
    .where(and(ne(sessions.campaignId, campaignId), isStanding, gt(endsAt, from)));
  const members = new Map(
    own.map(({ dossier: { subject, entry } }) => [
      subject,
      { memberId: entry!.id, personKey: entry!.personId ?? entry!.id },
    ]),
  );
  const subjectOf = new Map([...members].map(([subject, member]) => [member.personKey, subject]));
  return {
    ...setting,
    people: own.flatMap(({ people }) => people),
    bookings: inOrderOfTime(own.flatMap(({ bookings }) => bookings)),
    elsewhere: [
      ...others.map((other) => ({
        ...{ ...spanOf(other), stationId: other.stationId, serial: other.serial },
        subject: subjectOf.get(other.personKey) ?? null,
      })),
      ...own.flatMap(({ elsewhere }) => elsewhere),
    ],
    members,
  };
}
